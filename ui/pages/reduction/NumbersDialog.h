#pragma once

#include "cuda/support/NumberFormat.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QTableWidget;

namespace ww::ui {

/// What was made of a text: the start of its table, and its numbers or why there are none.
struct NumbersPreview {
    struct Row {
        std::uint32_t line = 0;
        QStringList cells;
    };

    QStringList headings; ///< one a column, empty where it has none
    std::vector<Row> rows;
    std::optional<int> column; ///< the one that was read
    bool usable = false;
    QString summary;
};

/// Where the user types or pastes values, or opens a file, and picks the column.
class NumbersDialog : public QDialog {
    Q_OBJECT

public:
    explicit NumbersDialog(QWidget* parent);

    [[nodiscard]] QString text() const;
    [[nodiscard]] NumberFormat format() const;

    /// Puts a file's text in the box, and forgets the choices made for the text before. Emits
    /// nothing.
    void showText(const QString& text);
    /// The same for a file that is too long to edit here. Typing replaces it.
    void showLongFile(const QString& name);
    void showProgress(double fraction);
    void showPreview(const NumbersPreview& preview);

signals:
    void textEdited();
    void formatChanged();
    void fileChosen(const QString& path);

private:
    QComboBox* makeChoice(const char* name, const QStringList& items);
    void chooseFile();
    void listColumns(const QStringList& headings);

    QPlainTextEdit* m_text;
    QComboBox* m_column;
    QComboBox* m_separator;
    QComboBox* m_decimal;
    QTableWidget* m_table;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_use = nullptr;
};

} // namespace ww::ui
