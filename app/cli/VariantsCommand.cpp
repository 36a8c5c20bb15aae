#include "app/cli/Command.h"
#include "cuda/reduction/Catalogue.h"

#include <QJsonArray>

namespace ww::cli {
namespace {

ExitStatus list(const QCommandLineParser& parser) {
    const auto english = [](const Message& message) {
        return QString::fromStdString(message.render());
    };
    QJsonArray all;
    for (const Variant& variant : variants()) {
        const QString name = QString::fromStdString(variant.name);
        all.append(QJsonObject{{"name", name},
                               {"title", english(variant.title)},
                               {"fixes", english(variant.fixes)},
                               {"limits", english(variant.limits)},
                               {"unsafe", variant.unsafe}});
        if (!parser.isSet("json"))
            print(QString("%1: %2\n  %3\n  %4")
                      .arg(name, english(variant.title), english(variant.fixes),
                           english(variant.limits)));
    }
    if (parser.isSet("json")) printJson({{"format", 1}, {"variants", all}});
    return Clean;
}

} // namespace

Command variantsCommand() { return {"variants", "List the built-in kernels.", nullptr, list}; }

} // namespace ww::cli
