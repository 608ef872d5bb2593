# What the build writes for the library: the tables of data/, and the list of games.
set(HISCORE_GENERATED "${PROJECT_BINARY_DIR}/generated")

file(GLOB_RECURSE tables CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/data" data/*.csv)
set(compiled_tables "")
set(table_list "")
foreach(table IN LISTS tables)
  string(REGEX MATCH "^([^/]+)/(.+)\\.csv$" matched "${table}")
  set(compiled "data/${CMAKE_MATCH_1}/${CMAKE_MATCH_2}.inc")
  string(APPEND table_list
    "{\"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_2}\",\n#include \"${compiled}.text\"\n},\n")
  add_custom_command(
    OUTPUT "${HISCORE_GENERATED}/${compiled}" "${HISCORE_GENERATED}/${compiled}.text"
    COMMAND "${CMAKE_COMMAND}" "-DCSV=${PROJECT_SOURCE_DIR}/data/${table}"
            "-DOUT=${HISCORE_GENERATED}/${compiled}" -P "${CMAKE_CURRENT_LIST_DIR}/compile_table.cmake"
    DEPENDS "data/${table}" "${CMAKE_CURRENT_LIST_DIR}/compile_table.cmake"
    COMMENT "Compiling data/${table}"
    VERBATIM)
  list(APPEND compiled_tables "${HISCORE_GENERATED}/${compiled}")
endforeach()
add_custom_target(hiscore_tables DEPENDS ${compiled_tables})
file(CONFIGURE OUTPUT "${HISCORE_GENERATED}/tables.inc" CONTENT "${table_list}")

file(GLOB games CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src/games" src/games/*/game.c)
list(TRANSFORM games REPLACE "(.+)/game.c" "HS_GAME(\\1)\n")
string(JOIN "" game_list ${games})
file(CONFIGURE OUTPUT "${HISCORE_GENERATED}/games.inc" CONTENT "${game_list}")
