#include "cuda/compiler/KernelFiles.h"

#include "cuda/support/Fingerprint.h"
#include "cuda/support/Message.h"

#include <algorithm>

namespace ww {

const KernelFile& fileNamed(std::span<const KernelFile> files, std::string_view name) {
    const auto found = std::ranges::find(files, name, &KernelFile::name);
    if (found == files.end())
        throw Error(Engine::tr("There is no built-in file '%1'.").arg(std::string(name)));
    return *found;
}

std::string withHeadersInlined(std::string_view source) {
    constexpr std::string_view opening = "#include \"";
    constexpr std::string_view once = "#pragma once\n";
    std::string text;
    for (std::size_t at = 0; (at = source.find(opening)) != std::string_view::npos;) {
        const std::string_view rest = source.substr(at + opening.size());
        const std::string_view name = rest.substr(0, rest.find('"'));
        const auto file = std::ranges::find(kernelFiles(), name, &KernelFile::name);
        if (file == kernelFiles().end() || name == rest) {
            text += source.substr(0, at + opening.size());
            source = rest;
            continue;
        }
        std::string header = withHeadersInlined(file->text);
        if (const std::size_t found = header.find(once); found != std::string::npos)
            header.erase(found, once.size());
        const std::string guard = "WARPWALK_" + fingerprintOf(name);
        text.append(source, 0, at).append("#ifndef ").append(guard).append("\n#define ");
        text.append(guard).append("\n").append(header).append("#endif");
        source = rest.substr(name.size() + 1);
    }
    return text.append(source);
}

} // namespace ww
