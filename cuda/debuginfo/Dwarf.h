#pragma once

// The DWARF 2 that nvcc -G leaves in PTX. It is text with symbols for addresses, and no object
// file, so no library reads it.

#include "cuda/ptx/Syntax.h"

#include <span>

namespace ww::debuginfo::dwarf {

/// Throws the Error for information that cannot be right.
[[noreturn]] void refuse();

/// Reads a section, or a block inside one. Throws an Error past its end.
class Cursor {
public:
    explicit Cursor(std::span<const ptx::syntax::Datum> data) : m_data(data) {}

    [[nodiscard]] bool atEnd() const { return m_data.empty(); }
    [[nodiscard]] std::uint64_t offset() const { return m_offset; }

    ptx::syntax::Datum fixed(std::uint32_t bytes);
    std::uint64_t leb128(bool isSigned = false);
    std::string text();
    std::span<const ptx::syntax::Datum> block(std::uint64_t bytes);

private:
    const ptx::syntax::Datum& next();

    std::span<const ptx::syntax::Datum> m_data;
    std::uint64_t m_offset = 0;
};

struct Attribute {
    std::uint64_t number = 0;
    std::string text; ///< a string, or a symbol
    std::span<const ptx::syntax::Datum> block;
};

struct Entry {
    std::uint64_t tag = 0;
    std::map<std::uint64_t, Attribute> attributes;
    std::vector<const Entry*> children;
};

/// By their offsets, which references give. The first is the compilation's.
std::map<std::uint64_t, Entry> entriesOf(const ptx::syntax::Module& module);

} // namespace ww::debuginfo::dwarf
