#pragma once

#include <QTemporaryDir>

namespace ww::test {

/// Keeps a benchmark away from the settings and drafts of whoever runs it.
class ScratchHome {
public:
    ScratchHome() {
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            qputenv(name, m_folder.path().toUtf8());
    }

private:
    QTemporaryDir m_folder;
};

} // namespace ww::test
