#include "ui/pages/streams/StreamEditor.h"

#include "ui/pages/streams/StreamStory.h"
#include "ui/views/Canvas.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <functional>
#include <utility>

namespace ww::ui {
namespace {

/// Draws a call as a chip with its name and its stream's number. While the list has room, each
/// chip has a line to itself, with what it does.
class CallChips : public QStyledItemDelegate {
public:
    CallChips(const StreamProgram& program, QListWidget* list)
        : QStyledItemDelegate(list), m_program(program), m_list(*list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&,
                                 const QModelIndex& index) const override {
        return {hasLines() ? m_list.width() - theme().px(16) : chipWidth(index) + theme().px(4),
                lineHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& t = theme();
        const StreamCall& call = m_program.calls.at(index.row());
        const QColor colour = call.hasStream() ? StreamStory::colourOf(call) : t.muted;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QColor ring = option.state.testFlag(QStyle::State_HasFocus) ? t.accent : t.text;
        const QRectF chip(option.rect.left(), option.rect.top() + 1, chipWidth(index),
                          option.rect.height() - t.px(3));
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(t.font(Theme::Type::Caption));
        drawBox(*painter, chip, mix(t.panel, colour, 0.25), selected ? ring : colour,
                selected ? t.px(2.5) : 1);
        drawDigits(*painter, chip.adjusted(0, 0, -badge(index), 0), index.data().toString(),
                   t.text);
        if (hasLines())
            drawLabel(*painter, option.rect.adjusted(chipWidth(index) + t.px(8), 0, 0, -1),
                      index.data(Qt::ToolTipRole).toString(), selected ? t.text : t.muted,
                      Qt::AlignLeft);
        if (!call.hasStream()) return;
        const QRectF number = chip.adjusted(chip.width() - badge(index) - 1, 3, -3, -3);
        drawBox(*painter, number, t.panel);
        drawDigits(*painter, number, QString::number(call.stream), t.text);
    }

private:
    static QFontMetrics metrics() { return QFontMetrics(theme().font(Theme::Type::Caption)); }
    static int lineHeight() { return metrics().height() + theme().px(9); }
    [[nodiscard]] bool hasLines() const { return m_list.count() * lineHeight() <= m_list.height(); }
    [[nodiscard]] int chipWidth(const QModelIndex& index) const {
        const int own =
            metrics().horizontalAdvance(index.data().toString()) + theme().px(12) + badge(index);
        return std::max(own, hasLines() ? theme().px(76) : 0);
    }
    [[nodiscard]] int badge(const QModelIndex& index) const {
        return m_program.calls.at(index.row()).hasStream() ? theme().px(15) : 0;
    }

    const StreamProgram& m_program;
    const QListWidget& m_list;
};

} // namespace

StreamEditor::StreamEditor()
    : Panel(tr("Calls")), m_list(new QListWidget), m_stream(new QComboBox), m_event(new QComboBox) {
    m_list->setObjectName("calls");
    m_list->setAccessibleName(tr("Calls, in the order in which the host makes them"));
    m_list->setItemDelegate(new CallChips(m_program, m_list));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->installEventFilter(this);
    makeTools();
    body()->addWidget(m_list, 1);
    body()->addLayout(makeTargets());
    body()->addLayout(makeAdders());
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int call) {
        enableButtons();
        emit selectionChanged(call);
    });
}

void StreamEditor::makeTools() {
    const auto tool = [this](const char* name, const QString& text, const QString& tip,
                             const QKeySequence& key, const std::function<void()>& action) {
        QToolButton* button =
            linkButton(name, text, tr("%1 (%2)").arg(tip, key.toString(QKeySequence::NativeText)));
        // A key's click comes a moment late, and by then no call may be chosen.
        connect(button, &QToolButton::clicked, this, [this, action] {
            if (selected() >= 0) action();
        });
        // A shortcut of the button's own works wherever the focus is, while the button shows.
        button->setShortcut(key);
        addTool(button);
        m_tools.push_back(button);
    };
    tool("earlier", tr("Earlier"), tr("Make the chosen call earlier"), Qt::ALT | Qt::Key_Left,
         [this] { moveInOrder(-1); });
    tool("later", tr("Later"), tr("Make the chosen call later"), Qt::ALT | Qt::Key_Right,
         [this] { moveInOrder(1); });
    tool("up", tr("Up"), tr("Move the chosen call to the stream above"), Qt::ALT | Qt::Key_Up,
         [this] { moveAcross(-1); });
    tool("down", tr("Down"), tr("Move the chosen call to the stream below"), Qt::ALT | Qt::Key_Down,
         [this] { moveAcross(1); });
    tool("remove", tr("Remove"), tr("Remove the chosen call"), Qt::Key_Delete,
         [this] { remove(); });
}

QLayout* StreamEditor::makeTargets() {
    for (std::uint32_t stream = 0; stream <= limits.streams; ++stream)
        m_stream->addItem(StreamStory::streamName(stream));
    m_stream->setCurrentIndex(1);
    for (char letter = 'A'; letter <= StreamProgram::lastEvent; ++letter)
        m_event->addItem(QString(letter));
    auto* row = new QHBoxLayout;
    const auto place = [row](QComboBox* box, const char* name, const QString& title) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setItemDelegate(
            new QStyledItemDelegate(box)); // the default one ignores the style sheet
        row->addWidget(plainLabel(title, Look::Caption));
        row->addWidget(box);
    };
    place(m_stream, "targetStream", tr("Add to"));
    row->addStretch();
    place(m_event, "targetEvent", tr("Event"));
    return row;
}

QLayout* StreamEditor::makeAdders() {
    const std::array<std::pair<QString, QString>, streamCallNames.spellings.size()> texts{{
        {tr("Small"), tr("Add a kernel of one block")},
        {tr("Half"), tr("Add a kernel that fills half the GPU")},
        {tr("Full"), tr("Add a kernel that fills the GPU")},
        {tr("Copy in"), tr("Add a copy to the GPU")},
        {tr("Copy out"), tr("Add a copy from the GPU")},
        {tr("Record"), tr("Record the event in the stream")},
        {tr("Wait"), tr("Make the stream wait for the event")},
        {tr("Sync"), tr("Make the host wait for the stream")},
        {tr("Sync all"), tr("Make the host wait for the GPU")},
        {tr("CPU"), tr("Give the host work of its own")},
    }};
    constexpr int columns = 5;
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (int i = 0; std::cmp_less(i, texts.size()); ++i) {
        const auto kind = static_cast<StreamCall::Kind>(i);
        auto* button = new QToolButton;
        button->setObjectName(QString::fromStdString("add-" + streamCallNames(kind)));
        button->setText(texts.at(i).first);
        button->setToolTip(texts.at(i).second);
        button->setAccessibleName(texts.at(i).second);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, [this, kind] { add(kind); });
        grid->addWidget(button, i / columns, i % columns);
        m_adders.push_back(button);
    }
    return grid;
}

bool StreamEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) m_list->doItemsLayout();
    if (event->type() != QEvent::ShortcutOverride) return Panel::eventFilter(watched, event);
    // In the list, these keys go from call to call, not from step to step.
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    if (!press->modifiers().testFlag(Qt::AltModifier) &&
        (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End))
        event->accept();
    return false;
}

void StreamEditor::showProgram(const StreamProgram& program) {
    const int before = selected();
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        m_program = program;
        for (std::size_t i = 0; i < program.calls.size(); ++i) {
            auto* item = new QListWidgetItem(StreamStory::nameIn(program, i), m_list);
            item->setToolTip(StreamStory::whatItIs(program.calls[i]));
            item->setData(Qt::AccessibleDescriptionRole, item->toolTip());
        }
        m_list->setCurrentRow(std::min(before, m_list->count() - 1));
    }
    enableButtons();
    emit selectionChanged(selected());
}

void StreamEditor::select(int call) { m_list->setCurrentRow(call); }

int StreamEditor::selected() const { return m_list->currentRow(); }

void StreamEditor::enableButtons() {
    for (QWidget* tool : m_tools) tool->setEnabled(selected() >= 0);
    const bool full = m_program.calls.size() >= limits.calls;
    for (QWidget* adder : m_adders) adder->setEnabled(!full);
    setTitle(full ? tr("Calls: %1 at most").arg(limits.calls) : tr("Calls"));
}

void StreamEditor::commit(const StreamProgram& program, int call) {
    showProgram(program);
    select(std::min(call, m_list->count() - 1));
    emit edited(program);
}

void StreamEditor::add(StreamCall::Kind kind) {
    StreamCall call{kind};
    if (call.hasStream()) call.stream = m_stream->currentIndex();
    if (call.isMarker()) call.event = static_cast<char>('A' + m_event->currentIndex());
    StreamProgram program = m_program;
    int place = selected() >= 0 ? selected() + 1 : m_list->count();
    // New work belongs before the wait that ends a program.
    if (selected() < 0 && place > 0 && !call.holdsHost() &&
        program.calls.back().kind == StreamCall::Kind::SyncAll)
        --place;
    program.calls.insert(program.calls.begin() + place, call);
    commit(program, place);
}

void StreamEditor::remove() {
    StreamProgram program = m_program;
    program.calls.erase(program.calls.begin() + selected());
    commit(program, selected());
}

void StreamEditor::moveInOrder(int by) {
    const int to = selected() + by;
    if (to < 0 || to >= m_list->count()) return;
    StreamProgram program = m_program;
    std::swap(program.calls[selected()], program.calls[to]);
    commit(program, to);
}

void StreamEditor::moveAcross(int by) {
    const int to = static_cast<int>(m_program.calls[selected()].stream) + by;
    if (to >= 0 && std::cmp_less_equal(to, limits.streams)) moveToStream(to);
}

void StreamEditor::moveToStream(std::uint32_t stream) {
    if (selected() < 0 || !m_program.calls[selected()].hasStream()) return;
    StreamProgram program = m_program;
    program.calls[selected()].stream = stream;
    commit(program, selected());
}

} // namespace ww::ui
