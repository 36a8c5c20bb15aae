#pragma once

#include "cuda/support/Message.h"

#include <QString>

namespace ww::app {

/// A character in code, outside comments and literals, that no compiler takes and few readers see.
/// Web pages, slides and East Asian input methods leave them.
struct StrayCharacter {
    qsizetype at = 0;
    int line = 0;
    QChar found;
    QString meant; ///< empty for one with no width

    [[nodiscard]] Message describe() const;
};

std::vector<StrayCharacter> strayCharactersIn(const QString& source);
/// With each of these in its plain form.
QString mended(QString source, const std::vector<StrayCharacter>& strays);
/// For a source that does not compile: throws a SourceError that names them, if it has any.
void blameStrayCharacters(const QString& source, const std::string& fileName);

} // namespace ww::app
