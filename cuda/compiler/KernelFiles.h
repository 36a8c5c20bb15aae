#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ww {

struct KernelFile {
    std::string_view name;
    std::string_view text;
};
/// The files of resources/kernels, built into the program.
std::span<const KernelFile> kernelFiles();

/// Throws an Error for a name that is not among them.
const KernelFile& fileNamed(std::span<const KernelFile> files, std::string_view name);

/// A source with the text of those files in place of its #include lines for them.
std::string withHeadersInlined(std::string_view source);

/// The topic pages' sources, named like "threads/vector_add.cu". Their kernels are extern "C", and
/// need no macros.
std::span<const KernelFile> topicFiles();

/// Those of resources/chapters, named like "1-transpose/naive.cu".
std::span<const KernelFile> chapterFiles();

/// Throws an Error for a name that is not among the topic pages'.
inline const KernelFile& topicFile(std::string_view name) { return fileNamed(topicFiles(), name); }

} // namespace ww
