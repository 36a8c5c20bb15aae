#pragma once

#include "cuda/models/Readings.h"
#include "cuda/support/Launch.h"
#include "cuda/support/Message.h"
#include "cuda/support/Values.h"

#include <QString>

namespace ww::ui {

/// A sentence of the engine's, in the window's language.
QString toText(const Message& message);
inline QString toText(std::string_view text) { return QString::fromUtf8(text.data(), text.size()); }

/// The words of a lesson or a chapter in the window's language, where there is a translation.
QString lessonText(const QString& words);

/// "1,048,576"
QString countText(std::uint64_t count);
/// "2^20" for a large power of two, otherwise plain digits; parseCount reads both.
QString sizeText(std::uint64_t n);
/// Every digit of an element.
QString valueText(ElementType type, double value);
/// An element in a few characters, for a cell.
QString shortValueText(ElementType type, double value);
/// "64", "16 × 16" or "8 × 8 × 4"
QString dimText(const Dim3& dim);
/// "4.21 µs" or "1.30 ms"
QString durationText(double microseconds);
/// "4,467 GB/s"
QString bandwidthText(double gigabytesPerSecond);
/// "25%" for 0.25
QString percentText(double share);
/// "recorded on NVIDIA H200"
QString originText(Origin origin, const std::string& device);
inline QString originText(const Readings& readings) {
    return originText(readings.origin, readings.device.name);
}
/// Tooltips guess whether text is markup; this keeps it plain, line breaks included.
QString plainToolTip(const QString& text);

} // namespace ww::ui
