// Any text, as PTX with debug information. What is read must be fit to show.

#include "cuda/debuginfo/DeviceCode.h"
#include "cuda/support/Message.h"

#include <array>

namespace {

using namespace ww;

void show(const debuginfo::Scope& scope) {
    static constexpr std::array<std::byte, 64> bytes{};
    for (const debuginfo::Variable& variable : scope.variables) {
        const std::size_t size = std::min<std::size_t>(variable.type->bytes, bytes.size());
        const debuginfo::Value value{variable.type, std::span(bytes).first(size)};
        (void)value.text();
        (void)value.number();
        (void)variable.type->extents();
    }
    for (const debuginfo::Scope& inner : scope.scopes) show(inner);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    const ptx::Module module(std::string(reinterpret_cast<const char*>(data), size));
    const debuginfo::DeviceCode code(module);
    (void)code.arrayNamed("tile", "k");
    if (const debuginfo::Scope* kernel = code.functionOf("k")) show(*kernel);
    return 0;
} catch (const Error&) {
    return 0;
}
