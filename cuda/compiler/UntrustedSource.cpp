#include "cuda/compiler/UntrustedSource.h"

#include "cuda/compiler/KernelFiles.h"
#include "cuda/compiler/StandardHeaders.h"
#include "cuda/compiler/Toolkit.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <regex>
#include <sstream>
#include <utility>

// The source is not parsed, since any disagreement with the compiler over strings and comments
// would be a way through. Whatever could be a directive under any reading is taken for one.

namespace ww {
namespace {

constexpr std::size_t longestIncludeLine = 400;

bool isVisible(char c) { return c > ' ' && c < '\x7f'; }

[[noreturn]] void refuseUntrusted(int line) {
    const Message why =
        Engine::tr("Source from a saved file or a lesson may include only CUDA's and Warpwalk's "
                   "own headers, each by a plain #include line, and may not test for files.");
    throw SourceError(Engine::tr("Line %1: %2 If you trust the source, save it as a .cu file and "
                                 "open that.")
                          .arg(line)
                          .arg(why),
                      {{line, why.render()}});
}

/// The name in a line that is an #include and no more; empty for any other line.
std::string plainlyIncluded(const std::string& line) {
    static const std::regex plain(
        R"([ \t]*#[ \t]*include[ \t]*[<"]((\w+/)*[\w-]+(\.\w+)?)[>"][ \t]*(//[^\\\r]*|/\*[^*\r]*\*/)?[ \t\r]*)");
    std::smatch match;
    return line.size() <= longestIncludeLine && std::regex_match(line, match, plain) ? match.str(1)
                                                                                     : "";
}

bool isKnownHeader(const std::string& name) {
    for (const std::span<const KernelFile> files : {kernelFiles(), standardHeaders()})
        if (std::ranges::find(files, name, &KernelFile::name) != files.end()) return true;
    return std::ranges::any_of(toolkit().includeFolders, [&](const std::filesystem::path& folder) {
        std::error_code unreadable;
        return std::filesystem::is_regular_file(folder / name, unreadable);
    });
}

/// A source's visible characters alone, without the backslashes that may continue a line.
struct Squeezed {
    std::string text;
    std::vector<int> lines;
    std::vector<bool> startsLine;

    explicit Squeezed(std::string_view source) {
        int line = 1;
        bool first = true;
        for (const char c : source) {
            if (c == '\n') ++line;
            if (c == '\n' || c == '\r') first = true;
            if (!isVisible(c) || c == '\\') continue;
            text += c;
            lines.push_back(line);
            startsLine.push_back(std::exchange(first, false));
        }
    }
};

void refuseFileDirectives(std::string_view source) {
    // A comment could hide the directive's name, and a digit makes it a #line.
    constexpr std::array dangers{"include", "import", "embed", "line", "using", "/*"};
    const Squeezed squeezed(source);
    const std::string_view text = squeezed.text;
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string_view rest = text.substr(at);
        if (rest.starts_with("?\?=") || rest.starts_with("?\?/"))
            refuseUntrusted(squeezed.lines[at]);
        if (!squeezed.startsLine[at] && !text.substr(0, at).ends_with("*/")) continue;
        if (!rest.starts_with('#') && !rest.starts_with("%:")) continue;
        rest.remove_prefix(rest.starts_with('#') ? 1 : 2);
        if (rest.substr(0, 1).find_first_of("0123456789") == 0 ||
            std::ranges::any_of(dangers, [&](const char* word) { return rest.starts_with(word); }))
            refuseUntrusted(squeezed.lines[at]);
    }
}

/// NVRTC does not let __has_include be undefined. So no word may contain it, as the toolkit's
/// wrappers do in capitals, or be a beginning that a macro could paste the rest onto.
void refuseFileTests(std::string_view source) {
    std::string word;
    int line = 1;
    for (std::size_t at = 0; at <= source.size(); ++at) {
        const unsigned char c = at < source.size() ? source[at] : ' ';
        const std::size_t next =
            c == '\\' ? source.find_first_not_of(" \t\r", at + 1) : source.size();
        if (next < source.size() && source[next] == '\n') {
            at = next;
            ++line;
        } else if (std::isalnum(c) != 0 || c == '_') {
            word += static_cast<char>(std::tolower(c));
            if (word.ends_with("has_include") || word.ends_with("has_embed")) refuseUntrusted(line);
        } else {
            if (!word.empty() && std::string_view("__has_include").starts_with(word))
                refuseUntrusted(line);
            word.clear();
            if (c == '\n') ++line;
        }
    }
}

} // namespace

std::string confinedSource(const CompileJob& job) {
    // The name is compiled too.
    if (!isPlainKernelName(job.kernel))
        throw Error(Engine::tr("'%1' is not the name of a kernel.").arg(job.kernel), Field::Kernel);

    // Headers go first: some of the toolkit's include whatever file a macro names.
    std::string headers;
    std::string body;
    std::istringstream lines(job.source);
    for (std::string line; std::getline(lines, line); body += '\n') {
        const std::string name = plainlyIncluded(line);
        if (name.empty())
            body += line;
        else if (isKnownHeader(name))
            headers += "#include <" + name + ">\n";
        else
            body += "#error " + name +
                    " is not among the headers that a saved file may include. If you trust the "
                    "source, save it as a .cu file and open that.";
    }
    refuseFileDirectives(body);
    refuseFileTests(body + '\n' + job.kernel);
    return headers + "#line 1\n" + body;
}

bool isPlainKernelName(std::string_view name) {
    return name.find("__has") == std::string_view::npos &&
           std::ranges::all_of(name, [](unsigned char c) {
               return std::isalnum(c) != 0 || c > '\x7f' ||
                      std::string_view("_:<>,-* ").find(static_cast<char>(c)) != std::string::npos;
           });
}

} // namespace ww
