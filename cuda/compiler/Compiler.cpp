#include "cuda/compiler/Compiler.h"

#include "cuda/compiler/KernelFiles.h"
#include "cuda/compiler/Nvrtc.h"
#include "cuda/compiler/StandardHeaders.h"
#include "cuda/support/Fingerprint.h"
#include "cuda/support/FolderLimit.h"

#include <algorithm>
#include <fstream>
#include <random>
#include <regex>
#include <sstream>

namespace ww {
namespace {

constexpr std::size_t maxRemembered = 512;
constexpr std::uint64_t maxCacheBytes = 256 << 20;
constexpr std::string_view endMark = "\n// end of cached PTX\n";

std::string keyOf(const CompileJob& job) {
    std::string all =
        std::to_string(job.arch) + '\0' + job.kernel + '\0' + withHeadersInlined(job.source);
    for (const std::string& define : job.defines) all += '\0' + define;
    for (const auto& [name, text] : job.headers) ((all += '\0' + name) += '\0') += text;
    for (const KernelFile& header : standardHeaders()) all += header.text;
    return fingerprintOf(all) + (job.untrusted ? "-untrusted" : "") +
           (job.builtIn ? "" : "-typed") + (job.debug ? "-debug" : "");
}

/// A header of the user's can change without the source changing. Only a built-in one, or a name in
/// angle brackets that is not in the user's folder, is surely none of theirs.
bool mayIncludeOwnHeaders(const CompileJob& job) {
    if (job.untrusted || job.includeFolder.empty()) return false;
    static const std::regex directive(
        R"re(#[ \t]{0,99}include[ \t]{0,99}(?:<([^>\n]{1,255})>|"([^"\n]{1,255})")?)re");
    for (std::sregex_iterator include(job.source.begin(), job.source.end(), directive), end;
         include != end; ++include) {
        const std::string angled = include->str(1);
        std::error_code unreadable;
        const bool mayBeOwn =
            angled.empty()
                ? std::ranges::count(kernelFiles(), include->str(2), &KernelFile::name) == 0
                : std::filesystem::exists(std::filesystem::path(std::u8string(
                                              job.includeFolder.begin(), job.includeFolder.end())) /
                                              angled,
                                          unreadable);
        if (mayBeOwn) return true;
    }
    return false;
}

std::optional<std::string> load(const std::filesystem::path& path) {
    std::string text =
        (std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
    if (!text.ends_with(endMark)) return std::nullopt;
    text.resize(text.size() - endMark.size());
    markUsed(path);
    return text;
}

/// Failing to write costs only time, so it is not reported.
void store(const std::filesystem::path& path, const std::string& text) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    // Looking at every file is slow, so a process does it only once.
    static std::once_flag limited;
    std::call_once(limited, limitFolder, path.parent_path(), maxCacheBytes);
    std::filesystem::path draft = path;
    draft += std::to_string(std::random_device()());
    std::ofstream(draft, std::ios::binary) << text << endMark;
    std::filesystem::rename(draft, path, ignored);
}

} // namespace

Compiler::Compiler(std::filesystem::path cacheFolder, Translate isolated, Shipped shipped)
    : m_cacheFolder(std::move(cacheFolder)), m_isolated(std::move(isolated)),
      m_shipped(std::move(shipped)) {}

Compiled Compiler::compile(const CompileJob& job, const Progress& progress) {
    const auto translate = [&] {
        progress.report(Engine::tr("Compiling"), 0);
        const Compiled compiled =
            m_isolated && !job.builtIn ? m_isolated(job, progress) : compileWithNvrtc(job);
        return compiled.entry + '\n' + compiled.typeMarker + '\n' + compiled.ptx;
    };
    const std::string text =
        mayIncludeOwnHeaders(job) ? translate() : remembered(keyOf(job), translate);
    const std::size_t entryEnd = text.find('\n');
    const std::size_t markerEnd = text.find('\n', entryEnd + 1);
    return {text.substr(markerEnd + 1), text.substr(0, entryEnd),
            text.substr(entryEnd + 1, markerEnd - entryEnd - 1)};
}

std::string Compiler::assemblerLog(const CompileJob& job, int capability) {
    return remembered(keyOf(job) + "-sm" + std::to_string(capability),
                      [&] { return assembleWithNvrtc(job, capability); });
}

Compiler::Answers Compiler::answers() {
    const std::scoped_lock lock(m_mutex);
    return m_known;
}

std::string Compiler::remembered(const std::string& key, const std::function<std::string()>& make) {
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_known.find(key); known != m_known.end()) return known->second;
    }
    std::optional<std::string> text = m_shipped ? m_shipped(key) : std::nullopt;
    if (!text && m_cacheFolder.empty()) text = make();
    if (!text) {
        const std::filesystem::path path = m_cacheFolder / (key + "-" + nvrtcVersion() + ".ptx");
        text = load(path);
        if (!text) store(path, text.emplace(make()));
    }
    const std::scoped_lock lock(m_mutex);
    if (m_known.size() >= maxRemembered) m_known.clear();
    return m_known[key] = *text;
}

} // namespace ww
