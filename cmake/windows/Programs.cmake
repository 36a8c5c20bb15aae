# What the programs have on Windows alone, and what must lie beside them to run.

function(warpwalk_add_windows_sources target)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/app/windows/")
    target_sources(${target} PRIVATE ${ARGN})
    # One with the name of a source for Linux takes its place.
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source FILENAME name)
        list(FILTER sources EXCLUDE REGEX "^[a-z]+/${name}$")
    endforeach()
    set_target_properties(${target} PROPERTIES SOURCES "${sources}")
endfunction()

warpwalk_add_windows_sources(warpwalk_core
    CompilerFetch.cpp Confinement.cpp Download.cpp Job.cpp Recode.cpp StartAndExit.cpp
    Unzip.cpp)
target_link_options(warpwalk_core INTERFACE LINKER:--wrap=exit)
warpwalk_add_windows_sources(warpwalk_window CompilerOffer.cpp)
warpwalk_add_windows_sources(warpwalk-cli FetchCommand.cpp)
find_library(libminizip minizip REQUIRED)
target_link_libraries(warpwalk_core PRIVATE "${libminizip}" wininet)
set_target_properties(warpwalk PROPERTIES WIN32_EXECUTABLE ON)
set_target_properties(warpwalk-nvcc PROPERTIES EXCLUDE_FROM_ALL ON)

set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop")
add_custom_command(OUTPUT warpwalk.ico warpwalk.res.obj
    COMMAND rsvg-convert -w 32 -o icon32.png "${desktop}/warpwalk.svg"
    COMMAND rsvg-convert -w 256 -o icon256.png "${desktop}/warpwalk.svg"
    COMMAND icotool -c -o warpwalk.ico icon32.png -r icon256.png
    COMMAND "${CMAKE_RC_COMPILER}" "-I${desktop}/windows" "${desktop}/windows/warpwalk.rc"
            warpwalk.res.obj
    DEPENDS "${desktop}/warpwalk.svg" "${desktop}/windows/warpwalk.rc"
            "${desktop}/windows/warpwalk.manifest"
    VERBATIM)
add_custom_target(windows_resources DEPENDS warpwalk.res.obj)
add_dependencies(warpwalk_core windows_resources)
target_link_libraries(warpwalk_core INTERFACE "${PROJECT_BINARY_DIR}/warpwalk.res.obj")

# The build folder is laid out like the package, so that the tests use what is shipped.
set(windows_libraries "${cudart_library}")
foreach(name IN ITEMS libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name}.dll
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND windows_libraries "${path}")
endforeach()
foreach(module IN ITEMS Core Gui Widgets PrintSupport)
    list(APPEND windows_libraries "${windows_prefix}/bin/Qt6${module}.dll")
endforeach()
file(COPY ${windows_libraries} "${windows_prefix}/bin/Qt6Test.dll" DESTINATION bin)
file(COPY "${windows_prefix}/plugins/platforms" DESTINATION bin PATTERN qminimal.dll EXCLUDE)
file(WRITE "${PROJECT_BINARY_DIR}/bin/qt.conf"
    "[Paths]\nPrefix=..\nTranslations=share/warpwalk/translations\n")
file(COPY /usr/share/qt6/translations/qtbase_zh_CN.qm DESTINATION share/warpwalk/translations)
foreach(face IN ITEMS Sans Sans-Bold SansMono SansMono-Bold)
    file(COPY /usr/share/fonts/truetype/dejavu/DejaVu${face}.ttf DESTINATION share/warpwalk/fonts)
endforeach()
