# The zip and the installer that CPack makes for Windows.

install(CODE "execute_process(
    COMMAND \"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\" --target kernel_cache
    COMMAND_ERROR_IS_FATAL ANY)")
install(TARGETS warpwalk warpwalk-cli DESTINATION bin)
install(FILES ${windows_libraries} "${PROJECT_BINARY_DIR}/bin/qt.conf" DESTINATION bin)
install(DIRECTORY "${PROJECT_BINARY_DIR}/bin/platforms" DESTINATION bin)
# MinGW's own come with debug information. NVIDIA's is signed, so it stays as it is.
install(CODE "file(GLOB runtime \"\${CMAKE_INSTALL_PREFIX}/bin/lib*.dll\")
    execute_process(COMMAND \"${CMAKE_STRIP}\" \${runtime} COMMAND_ERROR_IS_FATAL ANY)")
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/warpwalk" DESTINATION share)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/warpwalk)
install(DIRECTORY docs DESTINATION share/doc/warpwalk)

# Linux's packages bring their own terms. Here the libraries are ours to pass on.
set(terms share/doc/warpwalk/licences)
foreach(package IN ITEMS fonts-dejavu-core libqt6core6 libqscintilla2-qt6-dev libqcustomplot-dev
        libhwy-dev libuchardet-dev libcsv-dev nlohmann-json3-dev zlib1g mingw-w64-common
        gcc-mingw-w64-base)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${terms} RENAME ${package}.txt)
endforeach()
file(GLOB_RECURSE cudart_terms "${windows_toolkit}/../../nvidia_cuda_runtime-*/License.txt")
install(FILES "${cudart_terms}" DESTINATION ${terms} RENAME cudart.txt)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_VENDOR "The Warpwalk project")
set(CPACK_PACKAGE_FILE_NAME warpwalk-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Warpwalk)
set(CPACK_PACKAGE_EXECUTABLES warpwalk Warpwalk)
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_NSIS_PACKAGE_NAME Warpwalk)
set(CPACK_NSIS_DEFINES "Target amd64-unicode")
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_MUI_ICON "${PROJECT_BINARY_DIR}/warpwalk.ico")
set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\warpwalk.exe")
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
