# Writes OUTPUT, a C++ file that holds the text of every kernel file in FOLDER and its subfolders.
function(embed function)
    file(GLOB names RELATIVE "${FOLDER}" ${ARGN})
    set(entries "")
    foreach(name IN LISTS names)
        file(READ "${FOLDER}/${name}" text)
        string(APPEND entries "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    file(APPEND "${OUTPUT}" "
std::span<const ww::KernelFile> ww::${function}() {
    static const std::vector<KernelFile> files{
${entries}    };
    return files;
}
")
endfunction()

file(WRITE "${OUTPUT}" "#include \"cuda/compiler/KernelFiles.h\"\n\n#include <vector>\n")
embed(kernelFiles "${FOLDER}/*.cu" "${FOLDER}/*.cuh")
embed(topicFiles "${FOLDER}/*/*.cu")
cmake_path(REPLACE_FILENAME FOLDER chapters)
embed(chapterFiles "${FOLDER}/*/*")
