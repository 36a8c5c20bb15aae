#include "ui/pages/reduction/NumbersDialog.h"

#include "ui/widgets/FileDialog.h"
#include "ui/widgets/Label.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace ww::ui {
namespace {

/// The first item of such a box is "automatic", and the enumeration's values follow.
template <typename Enum> std::optional<Enum> choiceIn(const QComboBox& box) {
    if (box.currentIndex() <= 0) return std::nullopt;
    return static_cast<Enum>(box.currentIndex() - 1);
}

} // namespace

NumbersDialog::NumbersDialog(QWidget* parent)
    : QDialog(parent), m_text(new QPlainTextEdit), m_column(makeChoice("column", {})),
      m_separator(makeChoice("separator", {tr("automatic"), tr("tab"), tr("semicolon"), tr("bar"),
                                           tr("comma"), tr("space"), tr("none")})),
      m_decimal(makeChoice("decimal", {tr("automatic"), tr("point: 1.5"), tr("comma: 1,5")})),
      m_table(new QTableWidget), m_summary(plainLabel()), m_progress(new QProgressBar) {
    setWindowTitle(tr("Your own numbers"));
    resize(theme().px(780), theme().px(480));
    m_text->setObjectName("numbers");
    m_text->setAccessibleName(tr("Numbers, or a table"));
    m_text->setTabChangesFocus(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_table->setObjectName("preview");
    m_table->setAccessibleName(tr("The first rows, as they are read"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->setDefaultSectionSize(theme().px(88));
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setMinimumHeight(theme().px(54));
    m_progress->setTextVisible(false);
    m_progress->hide();

    auto* buttons = new QDialogButtonBox;
    QPushButton* open = buttons->addButton(tr("Open a file…"), QDialogButtonBox::ResetRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    m_use = buttons->addButton(tr("Use these numbers"), QDialogButtonBox::AcceptRole);
    m_use->setObjectName("use");
    m_use->setDefault(true);
    setLook(m_use, Look::Primary);

    auto* grid = new QGridLayout(this);
    grid->addWidget(plainLabel(tr("Type or paste values, or a table"), Look::Caption), 0, 0);
    grid->addWidget(m_text, 1, 0, 2, 1);
    grid->setColumnStretch(0, 3);
    for (const auto& [title, box] :
         {std::pair(tr("Column"), m_column), std::pair(tr("Separator"), m_separator),
          std::pair(tr("Decimal mark"), m_decimal)}) {
        const int place = grid->columnCount();
        box->setAccessibleName(title);
        grid->addWidget(plainLabel(title, Look::Caption), 0, place);
        grid->addWidget(box, 1, place);
        grid->setColumnStretch(place, box == m_column ? 2 : 1);
    }
    grid->addWidget(m_table, 2, 1, 1, -1);
    grid->setRowStretch(2, 1);
    grid->addWidget(m_summary, 3, 0, 1, -1);
    grid->addWidget(m_progress, 3, 0, 1, -1, Qt::AlignBottom);
    grid->addWidget(buttons, 4, 0, 1, -1);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(open, &QPushButton::clicked, this, &NumbersDialog::chooseFile);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        m_text->setPlaceholderText(tr("3 1 4 1 5 9 2 6"));
        emit textEdited();
    });
    const auto pick = [this](int column) {
        m_column->setCurrentIndex(m_column->findData(QString::number(column + 1)));
        emit formatChanged();
    };
    connect(m_table->horizontalHeader(), &QHeaderView::sectionClicked, this, pick);
    connect(m_table, &QTableWidget::cellClicked, this, [pick](int, int column) { pick(column); });
    showText({});
    showPreview({});
}

QComboBox* NumbersDialog::makeChoice(const char* name, const QStringList& items) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    box->setItemDelegate(new QStyledItemDelegate(box)); // the default one ignores the style sheet
    connect(box, &QComboBox::activated, this, &NumbersDialog::formatChanged);
    return box;
}

void NumbersDialog::chooseFile() {
    askForFile(*this,
               {tr("Open numbers"), tr("Text and tables (*.csv *.tsv *.txt);;All files (*)")},
               [this](const QString& path) { emit fileChosen(path); });
}

QString NumbersDialog::text() const { return m_text->toPlainText(); }

NumberFormat NumbersDialog::format() const {
    return {m_column->currentData().toString().toStdString(), choiceIn<Separator>(*m_separator),
            choiceIn<DecimalMark>(*m_decimal)};
}

void NumbersDialog::showText(const QString& text) {
    const QSignalBlocker quiet(this);
    m_text->setPlainText(text);
    for (QComboBox* box : {m_column, m_separator, m_decimal}) box->setCurrentIndex(0);
}

void NumbersDialog::showLongFile(const QString& name) {
    showText({});
    m_text->setPlaceholderText(tr("%1 is too long to edit here. Typing replaces it.").arg(name));
}

void NumbersDialog::showProgress(double fraction) {
    m_use->setEnabled(false);
    m_progress->setValue(qRound(fraction * m_progress->maximum()));
    m_progress->setVisible(fraction > 0);
}

void NumbersDialog::listColumns(const QStringList& headings) {
    const QVariant chosen = m_column->currentData();
    const QString chosenText = m_column->currentText();
    m_column->clear();
    m_column->addItem(tr("automatic"));
    m_column->addItem(tr("all, row by row"), NumberFormat::allColumns);
    QStringList labels;
    for (const QString& heading : headings) {
        const QString position = QString::number(labels.size() + 1);
        labels << (heading.isEmpty() ? position : tr("%1: %2").arg(position, heading));
        m_column->addItem(labels.back(), position);
    }
    // A choice stays on show, with the message about it, while the text lacks that column.
    if (chosen.isValid() && m_column->findData(chosen) < 0) m_column->addItem(chosenText, chosen);
    m_column->setCurrentIndex(std::max(0, m_column->findData(chosen)));
    m_table->setColumnCount(static_cast<int>(labels.size()));
    m_table->setHorizontalHeaderLabels(labels);
}

void NumbersDialog::showPreview(const NumbersPreview& preview) {
    m_table->clear();
    listColumns(preview.headings);
    m_table->setRowCount(static_cast<int>(preview.rows.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const NumbersPreview::Row& shown = preview.rows[row];
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem(tr("line %1").arg(shown.line)));
        for (int column = 0; column < m_table->columnCount(); ++column) {
            auto* item = new QTableWidgetItem(shown.cells.value(column));
            const bool read = preview.column ? *preview.column == column : preview.usable;
            QFont font = m_table->font();
            font.setBold(read);
            item->setFont(font);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            item->setForeground(read ? theme().text : theme().muted);
            if (read) item->setBackground(theme().accentFill);
            m_table->setItem(row, column, item);
        }
    }
    m_summary->setText(preview.summary);
    setLook(m_summary, preview.usable ? Look::Plain : Look::Bad);
    m_progress->hide();
    m_use->setEnabled(preview.usable);
}

} // namespace ww::ui
