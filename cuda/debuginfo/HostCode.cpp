#include "cuda/debuginfo/HostCode.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <unistd.h>
#include <unwind.h>

#include <cstdlib>
#include <filesystem>

namespace ww::debuginfo {
namespace {

constexpr std::size_t deepestStack = 64;

/// Only a file's own debug information is wanted. The library's search could ask a server.
int findNoSeparateFile(Dwfl_Module*, void**, const char*, Dwarf_Addr, const char*, const char*,
                       GElf_Word, char**) {
    return -1;
}
constexpr Dwfl_Callbacks callbacks{dwfl_linux_proc_find_elf, findNoSeparateFile, nullptr, nullptr};

/// Moves an entry on to its type, without typedefs and qualifiers.
bool followType(Dwarf_Die& entry) {
    Dwarf_Attribute type;
    return dwarf_formref_die(dwarf_attr_integrate(&entry, DW_AT_type, &type), &entry) != nullptr &&
           dwarf_peel_type(&entry, &entry) == 0;
}

} // namespace

HostCode::HostCode() : m_session(dwfl_begin(&callbacks), dwfl_end) {
    dwfl_linux_proc_report(m_session.get(), ::getpid());
    dwfl_report_end(m_session.get(), nullptr, nullptr);
}

std::vector<std::uintptr_t> HostCode::callStack() {
    std::vector<std::uintptr_t> stack;
    _Unwind_Backtrace(
        [](_Unwind_Context* frame, void* into) {
            auto& found = *static_cast<std::vector<std::uintptr_t>*>(into);
            int interrupted = 0; // otherwise the address is where a call returns to
            const std::uintptr_t code = _Unwind_GetIPInfo(frame, &interrupted);
            found.push_back(interrupted != 0 ? code : code - 1);
            return found.size() < deepestStack ? _URC_NO_REASON : _URC_END_OF_STACK;
        },
        &stack);
    return stack;
}

std::optional<Place> HostCode::placeOf(std::uintptr_t code) const {
    int line = 0;
    Dwfl_Line* entry = dwfl_getsrc(m_session.get(), code);
    const char* file = dwfl_lineinfo(entry, nullptr, &line, nullptr, nullptr, nullptr);
    if (file == nullptr) return std::nullopt;
    const char* folder = dwfl_line_comp_dir(entry);
    return Place{std::filesystem::path(folder != nullptr ? folder : "") / file, line};
}

std::optional<std::uint32_t> HostCode::pointeeBytes(std::uintptr_t code,
                                                    const std::string& variable) const {
    Dwarf_Addr bias = 0;
    Dwarf_Die* unit = dwfl_addrdie(m_session.get(), code, &bias);
    Dwarf_Die* scopes = nullptr;
    const int depth = dwarf_getscopes(unit, code - bias, &scopes);
    if (depth <= 0) return std::nullopt;
    Dwarf_Die entry;
    const int found = dwarf_getscopevar(scopes, depth, variable.c_str(), 0, nullptr, 0, 0, &entry);
    std::free(scopes);
    Dwarf_Word bytes = 0;
    if (found < 0 || !followType(entry) || dwarf_tag(&entry) != DW_TAG_pointer_type ||
        !followType(entry) || dwarf_aggregate_size(&entry, &bytes) != 0)
        return std::nullopt;
    return static_cast<std::uint32_t>(bytes);
}

} // namespace ww::debuginfo
