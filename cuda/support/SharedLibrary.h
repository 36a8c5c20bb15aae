#pragma once

#include <filesystem>

namespace ww {

/// A library that is loaded at run time, and stays loaded.
class SharedLibrary {
public:
    explicit SharedLibrary(const std::filesystem::path& path);

    [[nodiscard]] bool loaded() const { return m_handle != nullptr; }
    /// Points `call` at the function of that name. False if there is none.
    template <typename Call> bool find(Call& call, const char* name) const {
        call = reinterpret_cast<Call>(address(name));
        return call != nullptr;
    }

private:
    [[nodiscard]] void* address(const char* name) const;

    void* m_handle;
};

} // namespace ww
