#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace ww::ui {

/// A rounded panel with a title, a quiet note beside it, and room for tools at the right.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// The heading takes no room until it has a title.
    explicit Panel(const QString& title = {}, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    void setNote(const QString& note);
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString note() const;

    /// Adds a button or a legend to the right end of the heading.
    void addTool(QWidget* tool);
    void showTools(bool shown);
    /// Where the content goes, under the heading.
    [[nodiscard]] QVBoxLayout* body() const { return m_body; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_title;
    QLabel* m_note;
    QHBoxLayout* m_heading;
    QWidget* m_tools = nullptr;
    QVBoxLayout* m_body;
};

} // namespace ww::ui
