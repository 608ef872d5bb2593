# Defines hiscore::hiscore, the shared library, and hiscore::static.
include("${CMAKE_CURRENT_LIST_DIR}/hiscore-targets.cmake")
