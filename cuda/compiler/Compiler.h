#pragma once

#include "cuda/support/Progress.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>

namespace ww {

/// Texts, by their paths from the source's folder.
using OwnHeaders = std::map<std::string, std::string>;

struct CompileJob {
    std::string source;
    std::string kernel; ///< as C++ names it: ns::sum<float,256>
    std::vector<std::string> defines;
    std::string includeFolder;
    int arch = 75;
    bool builtIn = false;    ///< known to compile quickly, so it needs no child process
    bool untrusted = false;  ///< someone else wrote it, so it may read none of the user's files
    OwnHeaders headers = {}; ///< that came with it
    bool debug = false;      ///< with -G, for the names and types of its variables
};

struct Compiled {
    std::string ptx;
    std::string entry;      ///< the kernel's name in the PTX
    std::string typeMarker; ///< of a user's kernel: see Signatures.h
};

/// Source to PTX, remembered in memory and on disk. Safe to share between threads.
class Compiler {
public:
    using Translate = std::function<Compiled(const CompileJob&, const Progress&)>;

    /// Answers that were made when the program was built, by key. They need no toolkit.
    using Shipped = std::function<std::optional<std::string>(const std::string& key)>;
    using Answers = std::map<std::string, std::string>;

    /// `isolated` compiles users' sources. Without one, NVRTC runs in this process and may open any
    /// file.
    explicit Compiler(std::filesystem::path cacheFolder = {}, Translate isolated = {},
                      Shipped shipped = {});

    /// Throws a SourceError with the compiler's messages, or ToolkitMissing.
    Compiled compile(const CompileJob& job, const Progress& progress = {});
    /// What ptxas says when it assembles the job for a GPU, register counts included.
    std::string assemblerLog(const CompileJob& job, int capability);

    /// The latest answers, in the form that `shipped` gives them back.
    Answers answers();

private:
    std::string remembered(const std::string& key, const std::function<std::string()>& make);

    std::filesystem::path m_cacheFolder;
    Translate m_isolated;
    Shipped m_shipped;
    std::mutex m_mutex;
    Answers m_known;
};

} // namespace ww
