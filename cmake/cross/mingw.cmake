# The toolchain for 64-bit Windows. Its "win32" thread model needs no pthread library.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-win32)
# MinGW's isnan and isfinite macros set off -Wfloat-conversion by themselves.
set(CMAKE_C_FLAGS_INIT "-D__USE_MINGW_ANSI_STDIO -ffunction-sections -Wno-float-conversion")
# Threads get the same 8 MiB of stack as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s -Wl,--gc-sections,--stack,0x800000")

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
