# Each fuzz_NAME.c is a libFuzzer target. Its seeds are in seeds/NAME, or written by seed_NAME.c.
# Both may use the helpers of tests/AREA, if NAME starts with AREA.
add_library(fuzz_harness STATIC harness.c)
target_link_libraries(fuzz_harness PUBLIC test_support)
add_custom_target(fuzzers)

file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" fuzz_*.c seed_*.c)
foreach(source IN LISTS programs)
  string(REGEX MATCH "^((fuzz|seed)_([^_.]+)[^.]*)" name "${source}")
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE
    $<TARGET_NAME_IF_EXISTS:${CMAKE_MATCH_3}_helpers> fuzz_harness)
  if(CMAKE_MATCH_2 STREQUAL "fuzz")
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  endif()
  add_dependencies(fuzzers ${name})
endforeach()
