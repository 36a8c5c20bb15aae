#pragma once

#include <QWidget>

namespace ww::ui {

/// Dims a widget whose content is out of date, keeps the mouse off it, and says why.
class StaleOverlay : public QWidget {
    Q_OBJECT

public:
    explicit StaleOverlay(QWidget* covered);

    void cover(const QString& reason = {});
    [[nodiscard]] QString reason() const { return m_reason; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_reason;
};

} // namespace ww::ui
