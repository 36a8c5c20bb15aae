# Brings the Qt Linguist file TS up to date with the code and the lessons under ROOT.
# LUPDATE is the program, and SCRATCH a file that the lessons' words are written to for it.
set(calls "")
file(GLOB lessons "${ROOT}/resources/lessons/*.json" "${ROOT}/resources/chapters/*/*.json")
foreach(lesson IN LISTS lessons)
    file(READ "${lesson}" rest)
    # A JSON string is a C++ one too.
    while(rest MATCHES "\"(title|summary|say|question|why|hint)\": *(\"([^\"\\\\]|\\\\.)*\")(.*)")
        string(APPEND calls "QT_TRANSLATE_NOOP(\"Lesson\", ${CMAKE_MATCH_2});\n")
        set(rest "${CMAKE_MATCH_4}")
    endwhile()
endforeach()
file(WRITE "${SCRATCH}" "${calls}")
execute_process(
    COMMAND "${LUPDATE}" -silent -no-obsolete -locations none -disable-heuristic sametext
            -disable-heuristic similartext -extensions cpp,h -I . app cuda ui "${SCRATCH}" -ts "${TS}"
    WORKING_DIRECTORY "${ROOT}" ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
