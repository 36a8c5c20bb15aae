#include "app/formats/Json.h"

#include <QJsonDocument>

namespace ww::app {

ParsedJson parseJson(const QByteArray& utf8) {
    QJsonParseError fault{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &fault);
    if (fault.error == QJsonParseError::NoError) return {document.object()};
    const qsizetype line = utf8.left(fault.offset).count('\n') + 1;
    return {.brokenLine = line,
            .fault = Engine::tr("The JSON breaks off near line %1: %2.")
                         .arg(line)
                         .arg(fault.errorString().toStdString())};
}

} // namespace ww::app
