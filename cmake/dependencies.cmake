# The C libraries, as the list HISCORE_LIBRARIES and the folders of their headers.
set(HISCORE_LIBRARIES "")
foreach(name IN ITEMS jansson deflate sqlite3 csv)
  find_library(HISCORE_LIBRARY_${name} ${name} REQUIRED)
  list(APPEND HISCORE_LIBRARIES "${HISCORE_LIBRARY_${name}}")
endforeach()
list(APPEND HISCORE_LIBRARIES m)

find_path(HISCORE_STB_HEADERS stb_image.h PATH_SUFFIXES stb REQUIRED)
set(HISCORE_LIBRARY_HEADERS "${HISCORE_STB_HEADERS}")
