#include "app/gui/Language.h"

#include "cuda/support/Message.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace ww::app {

void useLanguage(const QString& name) {
    if (!name.isEmpty() && name != "en" && name != "zh_CN")
        throw Error(Engine::tr("--language takes en or zh_CN, not '%1'.").arg(name.toStdString()));
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale = name.isEmpty() ? QLocale::system() : QLocale(name);
    const auto install = [&](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        return translator->load(locale, catalogue, "_", folder) &&
               QCoreApplication::installTranslator(translator);
    };
    if (!install("warpwalk", ":/translations")) return;
    // Qt's own dialogs follow the window, so that no window is in two languages.
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // A system in another language would fall back on the characters' Japanese shapes.
    for (const auto kind : {QFontDatabase::GeneralFont, QFontDatabase::FixedFont}) {
        // The family may be an alias, so the font behind it goes first, and keeps the Latin
        // letters.
        const QFont font = QFontDatabase::systemFont(kind);
        QFont::insertSubstitutions(font.family(), {QFontInfo(font).family(), "Noto Sans CJK SC"});
    }
}

} // namespace ww::app
