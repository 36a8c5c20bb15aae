#include "ui/widgets/Text.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace ww::ui {
namespace {

struct Units {
    Q_DECLARE_TR_FUNCTIONS(Units)
};

QString threeDigits(double value) {
    return QLocale(QLocale::English).toString(value, 'f', value < 10 ? 2 : value < 100 ? 1 : 0);
}

} // namespace

QString toText(const Message& message) {
    return toText(message.render([](const std::string& pattern) {
        // Where lupdate's parser loses track of the namespace, it files a sentence without it.
        const QByteArray first =
            QCoreApplication::translate("ww::Engine", pattern.c_str()).toUtf8();
        return QCoreApplication::translate("Engine", first.constData()).toStdString();
    }));
}

QString lessonText(const QString& words) {
    return QCoreApplication::translate("Lesson", words.toUtf8().constData());
}

QString countText(std::uint64_t count) {
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(count));
}

QString sizeText(std::uint64_t n) {
    return std::has_single_bit(n) && n >= 1 << 16 ? QString("2^%1").arg(std::countr_zero(n))
                                                  : QString::number(n);
}

QString valueText(ElementType type, double value) { return toText(formatElement(type, value)); }

QString shortValueText(ElementType type, double value) {
    const bool whole = type == ElementType::I32;
    // The ends of the range are what min and max pad with.
    if (std::isinf(value)) return value < 0 ? "−∞" : "∞";
    if (whole && value == 0x1p31 - 1) return "max";
    if (whole && value == -0x1p31) return "min";
    if (value == std::trunc(value) && (whole || std::abs(value) < 1e7))
        return QString::number(value, 'f', 0);
    const double size = std::abs(value);
    if (size < 0.01 || size >= 1e7) return QString::number(value, 'g', 2);
    return QString::number(value, 'f', size < 10 ? 2 : size < 100 ? 1 : 0);
}

QString dimText(const Dim3& dim) {
    QString text = QString::number(dim.x);
    if (dim.y > 1 || dim.z > 1) text += QString(" × %1").arg(dim.y);
    if (dim.z > 1) text += QString(" × %1").arg(dim.z);
    return text;
}

QString durationText(double microseconds) {
    return microseconds < 1000 ? Units::tr("%1 µs").arg(threeDigits(microseconds))
                               : Units::tr("%1 ms").arg(threeDigits(microseconds / 1000));
}

QString bandwidthText(double gigabytesPerSecond) {
    return Units::tr("%1 GB/s").arg(threeDigits(gigabytesPerSecond));
}

QString percentText(double share) { return Units::tr("%1%").arg(qRound(share * 100)); }

QString originText(Origin origin, const std::string& device) {
    return toText(
        (origin == Origin::Measured ? Engine::tr("measured on %1") : Engine::tr("recorded on %1"))
            .arg(device));
}

QString plainToolTip(const QString& text) {
    constexpr int longLine = 90;
    const bool wraps = !text.contains('\n') && text.size() > longLine;
    return text.isEmpty() ? text
                          : QString("<p style='white-space:%1'>%2</p>")
                                .arg(wraps ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

} // namespace ww::ui
