#pragma once

// Pieces of a QTextBrowser's text. What a user wrote goes through span(), and so stays text.

#include <QColor>

namespace ww::ui::html {

inline QString span(const QString& text, const QColor& colour) {
    return QStringLiteral("<span style='color:%1'>%2</span>")
        .arg(colour.name(), text.toHtmlEscaped());
}

inline QString anchor(const QString& target, const QString& html) {
    return QStringLiteral("<a href='%1' style='text-decoration:none'>%2</a>").arg(target, html);
}

inline QString paragraph(const QString& html) {
    return "<p style='margin:0 0 6px 0'>" + html + "</p>";
}

} // namespace ww::ui::html
