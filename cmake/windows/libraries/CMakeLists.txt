# The libraries beside Qt, from their sources under SOURCES. Several have no CMake files, and of
# most Warpwalk needs only a part.
cmake_minimum_required(VERSION 3.25)
project(WarpwalkLibraries LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
add_compile_options(-w -Wa,-mbig-obj)
find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)

foreach(name IN ITEMS highway libcsv qcustomplot qscintilla2 qtsvg uchardet zlib)
    file(GLOB ${name} "${SOURCES}/${name}-*")
endforeach()

# Highway and uchardet install their own pkg-config files.
foreach(option IN ITEMS HWY_ENABLE_CONTRIB HWY_ENABLE_EXAMPLES HWY_ENABLE_TESTS BUILD_TESTING
                        BUILD_BINARY BUILD_SHARED_LIBS)
    set(${option} OFF CACHE BOOL "")
endforeach()
add_subdirectory("${highway}" highway)
add_subdirectory("${uchardet}" uchardet)
file(COPY "${PROJECT_BINARY_DIR}/uchardet/uchardet.pc" DESTINATION .) # where it looks for it

add_library(csv STATIC "${libcsv}/libcsv.c")
target_include_directories(csv PRIVATE "${libcsv}")
install(FILES "${libcsv}/csv.h" DESTINATION include)

set(unzipping adler32 crc32 inffast inflate inftrees zutil contrib/minizip/ioapi
    contrib/minizip/unzip)
list(TRANSFORM unzipping REPLACE ".+" "${zlib}/\\0.c")
add_library(minizip STATIC ${unzipping})
target_include_directories(minizip PRIVATE "${zlib}")
install(FILES "${zlib}/zlib.h" "${zlib}/zconf.h" "${zlib}/contrib/minizip/ioapi.h"
    "${zlib}/contrib/minizip/unzip.h" DESTINATION include/minizip)

file(GLOB_RECURSE checking "${SOURCES}/rapidcheck/src/*.cpp")
add_library(rapidcheck STATIC ${checking})
target_include_directories(rapidcheck PRIVATE "${SOURCES}/rapidcheck/include")
target_compile_options(rapidcheck PRIVATE -O0) # only a test links it
install(DIRECTORY "${SOURCES}/rapidcheck/include/" DESTINATION include)

# Debian has mended the header for Qt 6's moc.
file(COPY_FILE /usr/include/qcustomplot.h "${qcustomplot}/qcustomplot.h" ONLY_IF_DIFFERENT)
add_library(qcustomplot STATIC "${qcustomplot}/qcustomplot.cpp" "${qcustomplot}/qcustomplot.h")
target_link_libraries(qcustomplot PRIVATE Qt6::PrintSupport)
install(FILES "${qcustomplot}/qcustomplot.h" DESTINATION include)

# Of Scintilla's hundred lexers, the editor uses one.
file(READ "${qscintilla2}/scintilla/src/Catalogue.cpp" catalogue)
string(REGEX REPLACE "(\tLINK_LEXER\\(lm[A-Za-z0-9]+\\);\r?\n)+" "LINK_LEXER(lmCPP);\n" catalogue
    "${catalogue}")
file(WRITE "${PROJECT_BINARY_DIR}/Catalogue.cpp" "${catalogue}")
file(GLOB editing "${qscintilla2}/src/*.cpp" "${qscintilla2}/src/Qsci/*.h"
    "${qscintilla2}/scintilla/src/*.cpp" "${qscintilla2}/scintilla/lexlib/*.cpp")
list(FILTER editing EXCLUDE REGEX "/(Catalogue|qsciprinter|qscilexer[^/]+)\\.[a-z]+$")
add_library(qscintilla2_qt6 STATIC ${editing} "${PROJECT_BINARY_DIR}/Catalogue.cpp"
    "${qscintilla2}/scintilla/lexers/LexCPP.cpp" "${qscintilla2}/src/qscilexercpp.cpp"
    "${qscintilla2}/src/Qsci/qscilexercpp.h")
target_include_directories(qscintilla2_qt6 PRIVATE "${qscintilla2}/src"
    "${qscintilla2}/scintilla/include" "${qscintilla2}/scintilla/lexlib"
    "${qscintilla2}/scintilla/src")
target_compile_definitions(qscintilla2_qt6 PRIVATE SCINTILLA_QT SCI_LEXER
    INCLUDE_DEPRECATED_FEATURES)
target_link_libraries(qscintilla2_qt6 PRIVATE Qt6::Widgets)
install(DIRECTORY "${qscintilla2}/src/Qsci" DESTINATION include)

# Of Qt Svg, only the writer.
set(svg_headers "${PROJECT_BINARY_DIR}/svg")
file(COPY "${qtsvg}/src/svg/qsvggenerator.h" DESTINATION "${svg_headers}")
file(WRITE "${svg_headers}/QSvgGenerator" "#include <qsvggenerator.h>\n")
file(WRITE "${svg_headers}/QtSvg/qtsvgglobal.h" "#define Q_SVG_EXPORT\n")
add_library(svggenerator STATIC "${qtsvg}/src/svg/qsvggenerator.cpp")
target_include_directories(svggenerator PRIVATE "${svg_headers}")
target_compile_definitions(svggenerator PRIVATE QT_USE_QSTRINGBUILDER)
target_link_libraries(svggenerator PRIVATE Qt6::GuiPrivate)
install(DIRECTORY "${svg_headers}/" DESTINATION include)

set_target_properties(qcustomplot qscintilla2_qt6 PROPERTIES AUTOMOC ON)
install(TARGETS csv minizip rapidcheck qcustomplot qscintilla2_qt6 svggenerator DESTINATION lib)

# What find_package() must find, under the names that Debian's packages have.
function(install_package package target library needs)
    set(file "${PROJECT_BINARY_DIR}/${package}Config.cmake")
    file(WRITE "${file}" "add_library(${target} STATIC IMPORTED)
set_target_properties(${target} PROPERTIES INTERFACE_LINK_LIBRARIES \"${needs}\"
    IMPORTED_LOCATION \"${CMAKE_INSTALL_PREFIX}/lib/lib${library}.a\")\n")
    set(version "${PROJECT_BINARY_DIR}/${package}ConfigVersion.cmake")
    file(WRITE "${version}" "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
    install(FILES "${file}" "${version}" DESTINATION lib/cmake/${package})
endfunction()
install_package(Qt6Svg Qt6::Svg svggenerator Qt6::Gui)
install_package(QCustomPlotQt6 QCustomPlotQt6::QCustomPlotQt6 qcustomplot Qt6::PrintSupport)
install_package(rapidcheck rapidcheck rapidcheck "")

# These are headers alone, the same on every system.
install(FILES /usr/include/dwarf.h DESTINATION include)
install(DIRECTORY /usr/include/nlohmann DESTINATION include)
install(DIRECTORY /usr/share/cmake/nlohmann_json DESTINATION share/cmake)
