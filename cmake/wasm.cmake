# hiscore.mjs: one ES module holding the WebAssembly, with the public API, malloc and free.
set(header "${PROJECT_SOURCE_DIR}/include/hiscore.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" declarations)
string(REGEX MATCHALL "hiscore_[a-z_]+\\(" exports "${declarations}")
list(TRANSFORM exports REPLACE "(.+)\\(" "_\\1")
list(JOIN exports "," exports)

add_executable(hiscore_wasm $<TARGET_OBJECTS:hiscore_objects>)
set_target_properties(hiscore_wasm PROPERTIES OUTPUT_NAME hiscore SUFFIX .mjs)
target_link_libraries(hiscore_wasm PRIVATE ${HISCORE_LIBRARIES})
target_link_options(hiscore_wasm PRIVATE
  --no-entry -sEXPORTED_FUNCTIONS=${exports},_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToUTF8,lengthBytesUTF8
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sEXPORT_NAME=createHiscore -sSINGLE_FILE
  # Compiling at once needs neither fetch nor eval, so the module runs under a strict content
  # security policy, and in Node.js as it does in a worker.
  -sENVIRONMENT=web,worker -sWASM_ASYNC_COMPILATION=0 -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB)

# licenses.txt: what the page must say about the code in the module.
file(READ "${PROJECT_SOURCE_DIR}/packaging/libcsv-source.txt" notices)
file(GLOB licenses "${HISCORE_CROSS_LIBRARIES}/licenses/*.txt")
foreach(license IN ITEMS "${PROJECT_SOURCE_DIR}/LICENSE" ${licenses})
  cmake_path(GET license STEM name)
  file(READ "${license}" text)
  string(APPEND notices "\n\n======== ${name} ========\n\n${text}")
endforeach()
file(WRITE "${PROJECT_BINARY_DIR}/licenses.txt" "${notices}")
