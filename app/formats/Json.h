#pragma once

#include "cuda/reduction/Timing.h"
#include "cuda/support/Message.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>
#include <functional>

namespace ww::app {

struct ParsedJson {
    QJsonObject object;                  ///< empty if the text is anything else
    std::optional<qsizetype> brokenLine; ///< from 1, where the text stops being JSON
    Message fault;                       ///< that line, and what is wrong there
};

ParsedJson parseJson(const QByteArray& utf8);

inline QJsonValue whole(std::uint64_t number) { return static_cast<qint64>(number); }

/// To thousandths: of a microsecond, that is finer than the GPU's timer.
inline QJsonValue rounded(double number) { return std::round(number * 1000) / 1000; }

template <typename T, typename Convert = std::identity>
QJsonValue orNull(const std::optional<T>& value, Convert convert = {}) {
    return value ? QJsonValue(convert(*value)) : QJsonValue();
}

template <typename Convert = std::identity>
QJsonArray arrayOf(const auto& values, Convert convert = {}) {
    QJsonArray all;
    for (const auto& value : values) all.append(convert(value));
    return all;
}

inline QJsonArray sidesOf(const Dim3& size) {
    return {whole(size.x), whole(size.y), whole(size.z)};
}

inline QJsonArray cyclesOf(const StepCycles& cycles) {
    return arrayOf(cycles, [](const auto& step) { return orNull(step, whole); });
}

} // namespace ww::app
