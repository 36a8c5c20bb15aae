#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace ww {

/// The public spellings of an enumeration, in the order of its values.
template <typename Enum, std::size_t Count> struct Names {
    std::array<std::string_view, Count> spellings;

    [[nodiscard]] std::string operator()(Enum value) const {
        return std::string(spellings.at(static_cast<std::size_t>(value)));
    }
    [[nodiscard]] std::optional<Enum> find(std::string_view name) const {
        for (std::size_t i = 0; i < Count; ++i)
            if (spellings[i] == name) return static_cast<Enum>(i);
        return std::nullopt;
    }
    [[nodiscard]] std::string list() const {
        std::string all;
        for (const std::string_view name : spellings)
            all.append(all.empty() ? "" : ", ").append(name);
        return all;
    }
};

} // namespace ww
