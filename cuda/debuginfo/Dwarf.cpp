#include "cuda/debuginfo/Dwarf.h"

#include "cuda/support/Message.h"

#include <dwarf.h>

namespace ww::debuginfo::dwarf {
namespace {

using ptx::syntax::Datum;

struct Abbreviation {
    std::uint64_t tag = 0;
    bool hasChildren = false;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> forms; ///< after their attributes
};

std::map<std::uint64_t, Abbreviation> abbreviationsIn(Cursor cursor) {
    std::map<std::uint64_t, Abbreviation> all;
    while (const std::uint64_t code = cursor.leb128()) {
        Abbreviation& each = all[code];
        each.tag = cursor.leb128();
        each.hasChildren = cursor.fixed(1).value != 0;
        while (const std::uint64_t attribute = cursor.leb128())
            each.forms.emplace_back(attribute, cursor.leb128());
        cursor.leb128();
    }
    return all;
}

Attribute attributeAt(Cursor& cursor, std::uint64_t form) {
    const auto fixed = [&](std::uint32_t bytes) {
        const Datum datum = cursor.fixed(bytes);
        return Attribute{datum.value, std::string(datum.symbol)};
    };
    switch (form) {
    case DW_FORM_flag_present: return {1};
    case DW_FORM_flag:
    case DW_FORM_data1: return fixed(1);
    case DW_FORM_data2: return fixed(2);
    case DW_FORM_ref4:
    case DW_FORM_data4: return fixed(4);
    case DW_FORM_addr:
    case DW_FORM_ref_addr:
    case DW_FORM_data8: return fixed(8);
    case DW_FORM_udata: return {cursor.leb128()};
    case DW_FORM_sdata: return {cursor.leb128(/*isSigned=*/true)};
    case DW_FORM_string: return {.text = cursor.text()};
    case DW_FORM_block1: return {.block = cursor.block(cursor.fixed(1).value)};
    case DW_FORM_block2: return {.block = cursor.block(cursor.fixed(2).value)};
    case DW_FORM_block: return {.block = cursor.block(cursor.leb128())};
    default: refuse();
    }
}

} // namespace

void refuse() { throw Error(Engine::tr("The compiler's debug information cannot be read.")); }

const Datum& Cursor::next() {
    if (atEnd()) refuse();
    const Datum& datum = m_data.front();
    m_data = m_data.subspan(1);
    m_offset += datum.bytes;
    return datum;
}

Datum Cursor::fixed(std::uint32_t bytes) {
    Datum whole = next();
    while (whole.bytes < bytes) {
        const Datum& part = next();
        whole.value |= part.value << 8 * whole.bytes;
        whole.bytes += part.bytes;
    }
    return whole;
}

std::uint64_t Cursor::leb128(bool isSigned) {
    std::uint64_t value = 0;
    for (std::uint32_t shift = 0;; shift += 7) {
        const std::uint64_t byte = next().value;
        if (shift < 64) value |= (byte & 0x7f) << shift;
        if ((byte & 0x80) != 0) continue;
        return isSigned && (byte & 0x40) != 0 && shift < 57
                   ? value | ~std::uint64_t{0} << (shift + 7)
                   : value;
    }
}

std::string Cursor::text() {
    std::string all;
    while (const std::uint64_t letter = next().value) all += static_cast<char>(letter);
    return all;
}

std::span<const Datum> Cursor::block(std::uint64_t bytes) {
    const std::span<const Datum> before = m_data;
    for (const std::uint64_t end = m_offset + bytes; m_offset < end;) next();
    return before.first(before.size() - m_data.size());
}

std::map<std::uint64_t, Entry> entriesOf(const ptx::syntax::Module& module) {
    constexpr std::uint64_t headerBytes = 11;
    std::map<std::uint64_t, Entry> entries;
    if (!module.sections.contains(".debug_info") || !module.sections.contains(".debug_abbrev"))
        return entries;
    const auto abbreviations = abbreviationsIn(Cursor(module.sections.at(".debug_abbrev")));
    Cursor cursor(module.sections.at(".debug_info"));
    cursor.block(headerBytes);
    std::vector<Entry*> open;
    while (!cursor.atEnd()) {
        const std::uint64_t offset = cursor.offset();
        const std::uint64_t code = cursor.leb128();
        if (code == 0) {
            if (!open.empty()) open.pop_back();
            continue;
        }
        if (!abbreviations.contains(code)) refuse();
        const Abbreviation& layout = abbreviations.at(code);
        Entry& entry = entries[offset];
        entry.tag = layout.tag;
        for (const auto& [attribute, form] : layout.forms)
            entry.attributes[attribute] = attributeAt(cursor, form);
        if (!open.empty()) open.back()->children.push_back(&entry);
        if (layout.hasChildren) open.push_back(&entry);
    }
    return entries;
}

} // namespace ww::debuginfo::dwarf
