#pragma once

#include <QCoreApplication>
#include <QJsonArray>

#include <optional>

namespace ww::app {

class MainWindow;

/// Makes one HTML file of the lesson under way, or else of the page's steps. It walks the window
/// through them, and keeps what the window itself draws. Its functions throw Error.
class WebPage {
    Q_DECLARE_TR_FUNCTIONS(WebPage)

public:
    explicit WebPage(MainWindow& window);
    void putWindowBack() const;

    /// Takes an instant, unless the window is still at work. Gives the file after the last.
    std::optional<QByteArray> advance();
    [[nodiscard]] double progress() const;

private:
    [[nodiscard]] QJsonObject slideOnShow();
    [[nodiscard]] QByteArray html() const;

    MainWindow& m_window;
    std::optional<int> m_usersStop; ///< of a lesson
    bool m_wasPresenting;
    double m_usersPosition;
    QJsonArray m_slides;
    QStringList m_sources;
};

} // namespace ww::app
