#include "cuda/debuginfo/DeviceCode.h"

#include "cuda/debuginfo/Dwarf.h"
#include "cuda/support/Demangle.h"

#include <dwarf.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace ww::debuginfo {
namespace {

using dwarf::Entry;

/// More references in a row, or types within types, must be a circle.
constexpr int maxChain = 256;

void requireNoCircle(const Type& type, std::set<const Type*>& sound, int depth = 0) {
    if (sound.contains(&type)) return;
    if (depth > maxChain) dwarf::refuse();
    if (type.kind == Type::Kind::Array) requireNoCircle(*type.element, sound, depth + 1);
    for (const Type::Member& member : type.members) requireNoCircle(*member.type, sound, depth + 1);
    sound.insert(&type);
}

Location locationIn(dwarf::Cursor expression) {
    Location location;
    while (!expression.atEnd()) {
        switch (const std::uint64_t operation = expression.fixed(1).value) {
        case DW_OP_regx: // its number spells its name
            location.kind = Location::Kind::Register;
            for (std::uint64_t letters = expression.leb128(); letters != 0; letters >>= 8)
                location.name.insert(0, 1, static_cast<char>(letters));
            break;
        case DW_OP_addr:
            location = {Location::Kind::Memory, std::string(expression.fixed(8).symbol)};
            break;
        case DW_OP_plus_uconst: location.value += expression.leb128(); break;
        case DW_OP_constu:
        case DW_OP_consts:
            location = {Location::Kind::Constant, "", expression.leb128(operation == DW_OP_consts)};
            break;
        case DW_OP_stack_value: break;
        default: return {};
        }
    }
    return location;
}

void collect(const Scope& scope, const std::string& name, std::vector<const Variable*>& into) {
    for (const Variable& variable : scope.variables)
        if (variable.name == name && variable.location.kind == Location::Kind::Memory &&
            !variable.isParameter)
            into.push_back(&variable);
    for (const Scope& inner : scope.scopes) collect(inner, name, into);
}

} // namespace

class DeviceCode::Reader {
public:
    Reader(const ptx::syntax::Module& module, std::deque<Type>& types)
        : m_entries(dwarf::entriesOf(module)), m_types(types) {
        if (!module.sections.contains(".debug_loc")) return;
        for (dwarf::Cursor cursor(module.sections.at(".debug_loc")); !cursor.atEnd();) {
            auto& moves = m_lists[cursor.offset()];
            for (std::string_view from;
                 from = cursor.fixed(8).symbol, cursor.fixed(8), !from.empty();)
                moves.emplace_back(from,
                                   locationIn(dwarf::Cursor(cursor.block(cursor.fixed(2).value))));
        }
    }

    Scope module() {
        Scope whole;
        if (!m_entries.empty()) readInside(m_entries.begin()->second, whole);
        std::set<const Type*> sound;
        for (const Type& type : m_types) requireNoCircle(type, sound);
        return whole;
    }

private:
    /// An inlined copy, or a member's definition, leaves much to the entry that it refers to.
    [[nodiscard]] const dwarf::Attribute* find(const Entry& entry, std::uint64_t attribute,
                                               int depth = 0) const {
        if (entry.attributes.contains(attribute)) return &entry.attributes.at(attribute);
        for (const std::uint64_t link : {DW_AT_abstract_origin, DW_AT_specification}) {
            if (!entry.attributes.contains(link)) continue;
            const auto origin = m_entries.find(entry.attributes.at(link).number);
            if (origin == m_entries.end() || depth > maxChain) dwarf::refuse();
            return find(origin->second, attribute, depth + 1);
        }
        return nullptr;
    }
    [[nodiscard]] dwarf::Attribute get(const Entry& entry, std::uint64_t attribute) const {
        const dwarf::Attribute* found = find(entry, attribute);
        return found ? *found : dwarf::Attribute();
    }

    /// Of what the entry declares.
    const Type* typeOf(const Entry& user, int depth = 0) {
        if (depth > maxChain) dwarf::refuse();
        const std::uint64_t offset = get(user, DW_AT_type).number;
        if (m_known.contains(offset)) return m_known[offset];
        const auto found = m_entries.find(offset);
        if (found == m_entries.end())
            return m_known[offset] = &m_types.emplace_back(Type{.name = "void"});
        const Entry& entry = found->second;
        if (entry.tag == DW_TAG_typedef || entry.tag == DW_TAG_const_type ||
            entry.tag == DW_TAG_volatile_type || entry.tag == DW_TAG_restrict_type)
            return typeOf(entry, depth + 1);
        Type& type = m_types.emplace_back(
            Type{.name = get(entry, DW_AT_name).text, .bytes = get(entry, DW_AT_byte_size).number});
        m_known[offset] = &type; // first, since it may hold a pointer to its like
        describe(entry, type);
        return &type;
    }

    static Type::Kind kindFor(std::uint64_t encoding) {
        if (encoding == DW_ATE_float) return Type::Kind::Float;
        if (encoding == DW_ATE_boolean) return Type::Kind::Bool;
        return encoding == DW_ATE_signed || encoding == DW_ATE_signed_char ? Type::Kind::Signed
                                                                           : Type::Kind::Unsigned;
    }

    void describe(const Entry& entry, Type& type) {
        using enum Type::Kind;
        switch (entry.tag) {
        case DW_TAG_base_type:
            if (type.bytes != 0) type.kind = kindFor(get(entry, DW_AT_encoding).number);
            break;
        case DW_TAG_pointer_type:
        case DW_TAG_reference_type:
        case DW_TAG_rvalue_reference_type:
            type = {entry.tag == DW_TAG_pointer_type ? Pointer : Reference, "",
                    sizeof(std::uint64_t)};
            type.element = typeOf(entry);
            type.name = type.element->name + (type.kind == Pointer ? '*' : '&');
            break;
        case DW_TAG_enumeration_type:
            type.kind = Enum;
            for (const Entry* each : entry.children)
                type.enumerators[static_cast<std::int64_t>(get(*each, DW_AT_const_value).number)] =
                    get(*each, DW_AT_name).text;
            break;
        case DW_TAG_array_type: describeArray(entry, type); break;
        case DW_TAG_structure_type:
        case DW_TAG_class_type:
        case DW_TAG_union_type:
            type.kind = type.name == "__half" ? Float : Struct;
            for (const Entry* each : entry.children)
                if (const auto* place = find(*each, DW_AT_data_member_location);
                    place && type.kind == Struct)
                    type.members.push_back(
                        {get(*each, DW_AT_name).text,
                         place->number + locationIn(dwarf::Cursor(place->block)).value,
                         typeOf(*each)});
            break;
        default: break;
        }
    }

    void describeArray(const Entry& entry, Type& type) {
        const Type* element = typeOf(entry);
        for (const Entry* range : std::views::reverse(entry.children)) {
            const auto* last = find(*range, DW_AT_upper_bound);
            const std::uint64_t length = last ? last->number + 1 : get(*range, DW_AT_count).number;
            std::string name = element->name;
            name.insert(std::min(name.find('['), name.size()),
                        '[' + (length == 0 ? "" : std::to_string(length)) + ']');
            element = &m_types.emplace_back(
                Type{Type::Kind::Array, name, length * element->bytes, element, length});
        }
        type = *element;
    }

    Variable variableOf(const Entry& entry) {
        Variable variable{get(entry, DW_AT_name).text, typeOf(entry),
                          static_cast<int>(get(entry, DW_AT_decl_line).number),
                          entry.tag == DW_TAG_formal_parameter};
        if (const auto* location = find(entry, DW_AT_location); location && location->text.empty())
            variable.location = locationIn(dwarf::Cursor(location->block));
        else if (location)
            variable.moves = m_lists[location->number];
        else if (const auto* constant = find(entry, DW_AT_const_value))
            variable.location = {Location::Kind::Constant, "",
                                 constant->block.empty()
                                     ? constant->number
                                     : dwarf::Cursor(constant->block)
                                           .fixed(std::min<std::size_t>(constant->block.size(), 8))
                                           .value};
        return variable;
    }

    void readInside(const Entry& outer, Scope& into) {
        for (const Entry* entry : outer.children) {
            if (entry->tag == DW_TAG_variable || entry->tag == DW_TAG_formal_parameter) {
                if (find(*entry, DW_AT_name)) into.variables.push_back(variableOf(*entry));
            } else if (entry->attributes.contains(DW_AT_low_pc)) {
                Scope scope{get(*entry, DW_AT_name).text,
                            entry->tag == DW_TAG_subprogram
                                ? get(*entry, DW_AT_MIPS_linkage_name).text
                                : "",
                            get(*entry, DW_AT_low_pc).text, get(*entry, DW_AT_high_pc).text};
                if (entry->tag == DW_TAG_subprogram && scope.symbol.empty())
                    scope.symbol = scope.function;
                readInside(*entry, scope);
                into.scopes.push_back(std::move(scope));
            } else if (entry->tag != DW_TAG_subprogram) { // a namespace or a class
                readInside(*entry, into);
            }
        }
    }

    std::map<std::uint64_t, Entry> m_entries;
    std::deque<Type>& m_types;
    std::map<std::uint64_t, const Type*> m_known;
    std::map<std::uint64_t, std::vector<std::pair<std::string, Location>>> m_lists;
};

DeviceCode::DeviceCode(const ptx::Module& module)
    : m_module(Reader(module.tree(), m_types).module()) {}

const Scope* DeviceCode::functionOf(std::string_view symbol) const {
    const auto found = std::ranges::find(m_module.scopes, symbol, &Scope::symbol);
    return found == m_module.scopes.end() ? nullptr : &*found;
}

const Variable* DeviceCode::arrayNamed(const std::string& name, const std::string& kernel) const {
    std::vector<const Variable*> found;
    for (const Scope& function : m_module.scopes)
        if (functionNameOf(function.symbol) == kernel) collect(function, name, found);
    if (found.empty()) collect(m_module, name, found);
    const bool agree = std::ranges::all_of(
        found, [&](const Variable* each) { return each->type->name == found[0]->type->name; });
    return !found.empty() && agree ? found[0] : nullptr;
}

} // namespace ww::debuginfo
