# What `cmake --install` copies, and the Debian package that CPack makes of it.

# The programs find each other and the cache by these relative places, so the prefix can move.
install(CODE "execute_process(
    COMMAND \"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\" --target kernel_cache
    COMMAND_ERROR_IS_FATAL ANY)")
install(TARGETS warpwalk warpwalk-cli warpwalk-nvcc DESTINATION bin)
install(TARGETS warpwalk_runtime DESTINATION lib/warpwalk)
install(FILES "${PROJECT_BINARY_DIR}/share/warpwalk/kernels.cache" DESTINATION share/warpwalk)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/warpwalk)
install(FILES LICENSE DESTINATION share/doc/warpwalk RENAME copyright)
install(DIRECTORY docs DESTINATION share/doc/warpwalk)
install(FILES resources/desktop/warpwalk.desktop DESTINATION share/applications)
install(FILES resources/desktop/warpwalk.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES resources/desktop/warpwalk.xml DESTINATION share/mime/packages)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME warpwalk)
set(CPACK_PACKAGE_CONTACT "The Warpwalk project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows what a CUDA kernel does, warp by warp")
set(CPACK_PACKAGE_DESCRIPTION
    "Animates, checks and times CUDA kernels for teaching. The built-in kernels
and lessons need no GPU and no CUDA Toolkit; editing a kernel needs NVRTC.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3-pip, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, fonts-noto-cjk, openssh-client")
include(CPack)

# What resources/packaging/make_wheel.py must know of this build.
configure_file(resources/packaging/wheel.json.in wheel.json @ONLY)
