# What MinGW needs to build the same code as Linux's g++.

target_compile_definitions(warpwalk_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
# A folder's unit has more sections than an ordinary object file holds. And Windows aligns the stack
# to 16 bytes, where g++ spills wider vectors as if it were aligned for them.
target_compile_options(warpwalk_options INTERFACE -Wa,-mbig-obj -Wa,-muse-unaligned-vector-move)
# Linux's 8 MiB, which the limits on nesting assume.
target_link_options(warpwalk_options INTERFACE LINKER:--stack,8388608)

set(CMAKE_CROSSCOMPILING_EMULATOR "${CMAKE_CURRENT_LIST_DIR}/wine.sh")
set(host_qt_tools "${QT_HOST_PATH}/lib/qt6/bin")
# Those of the libraries that have no package of their own.
include_directories(SYSTEM "${windows_prefix}/include")
