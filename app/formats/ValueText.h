#pragma once

#include "cuda/reduction/Input.h"
#include "cuda/support/Launch.h"
#include "cuda/support/Message.h"

#include <utility>

// Values as options, settings and lessons spell them. Each reader throws an Error about the text.

namespace ww::app {

template <typename T> T countOf(const std::string& spelled) {
    const std::uint64_t value = parseCount(spelled, Field::None);
    if (!std::in_range<T>(value)) throw Error(Engine::tr("%1 is too large.").arg(value));
    return static_cast<T>(value);
}

auto chosenFrom(const auto& names, const std::string& spelled) {
    const auto value = names.find(spelled);
    if (!value) throw Error(Engine::tr("'%1' is none of %2.").arg(spelled).arg(names.list()));
    return *value;
}

/// Nothing for "auto".
inline std::optional<Dim3> shapeOf(const std::string& spelled, Field field) {
    return spelled == "auto" ? std::nullopt : std::optional(parseDim3(spelled, field));
}

/// "iota" or "random:7"; nothing for a word that names no formula.
inline std::optional<Input> formulaNamed(const std::string& name) {
    constexpr std::string_view seeded = "random:";
    if (name.starts_with(seeded))
        return Input{{InputKind::Random, parseCount(name.substr(seeded.size()), Field::Input)}};
    const auto kind = inputKindNames.find(name);
    if (!kind || kind == InputKind::Listed) return std::nullopt;
    return Input{{*kind}};
}

} // namespace ww::app
