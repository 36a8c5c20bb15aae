#pragma once

#include "cuda/ptx/Type.h"

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace ww::debuginfo {

/// A type of the source, with its typedefs and qualifiers looked through.
struct Type {
    enum class Kind : std::uint8_t {
        Unknown,
        Signed,
        Unsigned,
        Float,
        Bool,
        Enum,
        Pointer,
        Reference,
        Array,
        Struct
    };
    struct Member {
        std::string name;
        std::uint64_t offset = 0;
        const Type* type = nullptr;
    };

    Kind kind = Kind::Unknown;
    std::string name;
    std::uint64_t bytes = 0;
    const Type* element = nullptr; ///< of a pointer, a reference or an array
    std::uint64_t length = 0;      ///< of an array; 0 if it is not declared
    std::vector<Member> members = {};
    std::map<std::int64_t, std::string> enumerators = {};

    /// An array's lengths, the outermost first.
    [[nodiscard]] std::vector<std::uint64_t> extents() const;
    /// What an array of any rank is made of; anything else is itself.
    [[nodiscard]] const Type& innermost() const {
        return kind == Kind::Array ? element->innermost() : *this;
    }
};

/// For memory of which only its accesses tell.
const Type& typeFor(ptx::Type accessed);

/// A view of an object. Its bytes may end before it does.
struct Value {
    using PointerNames = std::function<std::string(std::uint64_t)>;

    const Type* type;
    std::span<const std::byte> bytes;
    std::span<const std::uint8_t> known = {}; ///< by byte, whether it is set; empty if all are

    /// Some of it.
    [[nodiscard]] bool isSet() const;
    /// An array's elements, or a structure's members, that lie within its bytes.
    [[nodiscard]] std::vector<Value> parts() const;
    /// Of a scalar, widened by its sign.
    [[nodiscard]] std::uint64_t bits() const;
    /// That of its first scalar.
    [[nodiscard]] double number() const;
    /// What is not set is "?". A float has the fewest digits that tell it from its neighbours.
    [[nodiscard]] std::string text(const PointerNames& pointers = {}) const;
};

} // namespace ww::debuginfo
