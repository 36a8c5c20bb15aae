#pragma once

#include <QAbstractButton>

namespace ww::ui {

/// A lesson to click on: its picture if it has one, its title and its summary.
class LessonTile : public QAbstractButton {
    Q_OBJECT

public:
    struct Entry {
        QString name;
        QString title;
        QString summary;
        bool exercise = false;
    };

    LessonTile(const Entry& entry, int number);
    void markFinished();

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override { return {0, heightForWidth(width())}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Parts {
        QRect picture;
        QRect badge;
        QRect title;
        QRect summary;
    };

    [[nodiscard]] Parts partsFor(int width) const;
    [[nodiscard]] QString picturePath() const;

    int m_number;
    QString m_summary;
    bool m_hasPicture;
    bool m_finished = false;
};

} // namespace ww::ui
