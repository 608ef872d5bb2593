cmake_minimum_required(VERSION 3.21)
project(score LANGUAGES C)

if(HISCORE_GIT_URL)
  include(FetchContent)
  set(HISCORE_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")
  FetchContent_Declare(hiscore GIT_REPOSITORY "${HISCORE_GIT_URL}" GIT_TAG "${HISCORE_GIT_TAG}")
  FetchContent_MakeAvailable(hiscore)
else()
  find_package(hiscore 0.1 REQUIRED)
endif()

add_executable(score score.c)
target_link_libraries(score PRIVATE hiscore::hiscore)

add_executable(score_static score.c)
target_link_libraries(score_static PRIVATE hiscore::static)
