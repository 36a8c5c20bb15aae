#include "ui/theme/Typeface.h"

#include <QCoreApplication>

namespace ww::ui {

QFont typeface(QFontDatabase::SystemFont kind) {
#ifdef Q_OS_WIN
    const QString family = kind == QFontDatabase::FixedFont ? "DejaVu Sans Mono" : "DejaVu Sans";
    for (const char* ending : {".ttf", "-Bold.ttf"})
        QFontDatabase::addApplicationFont(QCoreApplication::applicationDirPath() +
                                          "/../share/warpwalk/fonts/" +
                                          QString(family).remove(' ') + ending);
    QFont::insertSubstitution(family, "Microsoft YaHei"); // for Chinese
    return {family};
#else
    return QFontDatabase::systemFont(kind);
#endif
}

} // namespace ww::ui
