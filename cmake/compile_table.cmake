# Turns one CSV of data/ into designated initialisers, a row a line:
#
#     id,name,fit[0]        {.id = "rpg", .name = "RPG", .fit[0] = 0.9},
#     rpg,RPG,0.9
#
# A column is numeric if all its cells are. An empty cell is left out, so it is 0 or NULL.
# Cells hold no commas, semicolons, quotes or backslashes.
# Run as: cmake -DCSV=in.csv -DOUT=out.inc -P compile_table.cmake
cmake_minimum_required(VERSION 3.20)

file(READ "${CSV}" text)
if(text MATCHES "[;\"\\]")
  message(FATAL_ERROR "${CSV}: a cell holds a semicolon, a quote or a backslash")
endif()
file(STRINGS "${CSV}" lines ENCODING UTF-8)
list(POP_FRONT lines header)
string(REPLACE "," ";" columns "${header}")
list(LENGTH columns column_count)

set(text_columns "")
foreach(line IN LISTS lines)
  string(REPLACE "," ";" cells "${line}")
  list(LENGTH cells cell_count)
  if(NOT cell_count EQUAL column_count)
    message(FATAL_ERROR "${CSV}: not ${column_count} cells in: ${line}")
  endif()
  foreach(column cell IN ZIP_LISTS columns cells)
    if(NOT cell MATCHES "^(-?(0|[1-9][0-9]*)(\\.[0-9]+)?|true|false)?$")
      list(APPEND text_columns "${column}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES text_columns)
endforeach()

set(rows "")
foreach(line IN LISTS lines)
  string(REPLACE "," ";" cells "${line}")
  set(row "")
  foreach(column cell IN ZIP_LISTS columns cells)
    if(cell STREQUAL "")
      continue()
    elseif(column IN_LIST text_columns)
      string(APPEND row ".${column} = \"${cell}\", ")
    else()
      string(APPEND row ".${column} = ${cell}, ")
    endif()
  endforeach()
  string(APPEND rows "{${row}},\n")
endforeach()
file(WRITE "${OUT}" "${rows}")

# The same table as text, for `hiscore rules`.
string(REGEX REPLACE "\r?\n" "\\\\n\"\n\"" literal "${text}")
file(WRITE "${OUT}.text" "\"${literal}\"\n")
