# Builds the translation into a target. The target `translations` collects new sentences for it.
function(warpwalk_translate target)
    foreach(tool IN ITEMS lrelease lupdate)
        find_program(WARPWALK_${tool} ${tool} REQUIRED NO_DEFAULT_PATH
            PATHS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" ${host_qt_tools})
    endforeach()
    set(source "${PROJECT_SOURCE_DIR}/resources/translations/warpwalk_zh_CN.ts")
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/warpwalk_zh_CN.qm")
    add_custom_command(OUTPUT "${compiled}" DEPENDS "${source}"
        COMMAND "${WARPWALK_lrelease}" -silent "${source}" -qm "${compiled}" VERBATIM)
    qt_add_resources(${target} translations PREFIX /translations
        BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${compiled}")

    add_custom_target(translations
        COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DLUPDATE=${WARPWALK_lupdate}"
                "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/LessonWords.cpp" "-DTS=${source}"
                -P "${PROJECT_SOURCE_DIR}/cmake/UpdateTranslation.cmake"
        VERBATIM)
endfunction()
