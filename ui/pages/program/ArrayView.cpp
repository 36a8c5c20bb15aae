#include "ui/pages/program/ArrayView.h"

#include "ui/views/KeyCursor.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Text.h"

#include <QInputDialog>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace ww::ui {
namespace {

constexpr double arrayHeading = 18;
constexpr double listLabels = 40;
constexpr double listRow = 16;
constexpr double widestArrayCell = 64;

/// Enough for most of an array's values, going by a sample. Fractions may be rounded.
std::size_t charactersFor(const replay::BlockTrace& trace, const replay::Array& array) {
    constexpr std::uint64_t samples = 64;
    std::size_t widest = 3;
    for (const replay::Tick tick : {replay::Tick{0}, replay::afterLaunch})
        for (std::uint64_t k = 0; k < samples && array.length() > 0; ++k) {
            const std::string text =
                trace.textOf(array, k * (array.length() - 1) / (samples - 1), tick);
            const std::size_t most = text.find_first_of(".{") == std::string::npos ? 11 : 4;
            widest = std::max(widest, std::min(text.size(), most));
        }
    return widest;
}

} // namespace

ArrayView::ArrayView(QWidget* parent)
    : Canvas(parent), m_menu(linkButton("arrayMenu", "⋯", tr("Zoom, row length, image"))) {
    m_menu->setParent(this);
    m_menu->setAccessibleName(m_menu->toolTip());
    makeMenu();
    setAccessibleDescription(
        tr("An array's elements. The arrows point at one, and Enter says who used it."));
    new KeyCursor(*this, [this] {
        std::vector<QRectF> spots;
        const ArrayGeometry::Window window = m_cells.visible();
        for (std::uint64_t row = window.top;
             row < window.bottom && m_cells.cellSize().height() >= 4; ++row)
            for (std::uint64_t column = window.left; column < window.right; ++column)
                spots.push_back(m_cells.boxOf(row * m_cells.columns() + column));
        return spots;
    });
}

void ArrayView::makeMenu() {
    auto* menu = new QMenu(this);
    connect(m_menu, &QToolButton::clicked, this,
            [this, menu] { menu->popup(m_menu->mapToGlobal(m_menu->rect().bottomLeft())); });
    menu->addAction(tr("Zoom in to the values"), this,
                    [this] {
                        zoomBy(1e9, m_followed ? m_cells.boxOf(*m_followed).center()
                                               : m_cells.room().center());
                    })
        ->setObjectName("zoomIn");
    menu->addAction(tr("Zoom out"), this, [this] { zoomBy(0, {}); });
    menu->addAction(tr("Row length…"), this, &ArrayView::askForRowLength);
    menu->addSeparator();
    menu->addAction(tr("Show as cells"), this, [this] { setImage(0); });
    menu->addAction(tr("Show as an image"), this, [this] { setImage(1); });
    menu->addAction(tr("Show as an image, 3 elements a pixel"), this, [this] { setImage(3); });
    menu->addAction(tr("Show as an image, 4 elements a pixel"), this, [this] { setImage(4); });
}

void ArrayView::askForRowLength() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Row length"));
    dialog->setLabelText(tr("Elements in a row, or 0 for one dimension:"));
    dialog->setIntRange(0, static_cast<int>(std::min<std::uint64_t>(array().length(), INT_MAX)));
    dialog->setIntValue(static_cast<int>(m_rowLength));
    connect(dialog, &QInputDialog::intValueSelected, this, &ArrayView::setRowLength);
    dialog->open();
}

void ArrayView::setArray(std::shared_ptr<const replay::ThreadSteps> steps, std::uint32_t array,
                         std::size_t colour) {
    const replay::Array& shown = steps->trace().arrays[array];
    m_shot = {
        .trace = &steps->trace(), .array = &shown, .series = colour, .channels = m_shot.channels};
    m_cellWidth = 7 + 6.7 * static_cast<double>(charactersFor(steps->trace(), shown));
    m_steps = std::move(steps);
    m_number = array;
    m_runs = nullptr;
    m_followed.reset();
    if (!m_rowLengthChosen) m_rowLength = shown.rowLength;
    if (!m_rowLengthChosen) m_shot.channels = shown.pixelElements;
    m_painter.forget();
    setObjectName("array " + toText(shown.name));
    setAccessibleName(toText(shown.name));
    fit();
}

void ArrayView::matchCells(const ArrayView& other) {
    m_cellWidth = std::max(m_cellWidth, other.m_cellWidth);
    fit();
}

void ArrayView::setRowLength(std::uint64_t elements) {
    m_rowLength = elements;
    m_rowLengthChosen = true;
    fit();
    emit shapeChanged();
}

void ArrayView::setImage(std::uint32_t channels) {
    m_shot.channels = channels;
    const std::uint64_t pixels = array().length() / std::max(channels, 1U);
    setRowLength(channels != 0 && !isMatrix()
                     ? channels * std::max<std::uint64_t>(1, std::llround(std::sqrt(pixels)))
                     : m_rowLength);
}

QSize ArrayView::frame() const {
    return {isMatrix() ? 4 : theme().px(listLabels) + 4, theme().px(arrayHeading) + 4};
}

std::uint64_t ArrayView::listColumns(int width) const {
    const auto fitting = static_cast<std::uint64_t>(
        std::max(1, (width - frame().width()) / theme().px(m_cellWidth)));
    return std::min({std::bit_floor(fitting), std::uint64_t{lanesPerWarp},
                     std::max<std::uint64_t>(array().length(), 1)});
}

int ArrayView::heightForList(int width) const {
    constexpr std::uint64_t mostRows = 1000;
    return frame().height() +
           static_cast<int>(std::min(divideUp(array().length(), listColumns(width)), mostRows)) *
               theme().px(listRow);
}

void ArrayView::fit() {
    if (!m_steps) return;
    m_menu->setGeometry(width() - theme().px(22), 0, theme().px(22), theme().px(arrayHeading));
    QRectF room(frame().width() - 2, frame().height() - 2, std::max(1, width() - frame().width()),
                std::max(1, height() - frame().height()));
    const double widest = theme().px(std::max(widestArrayCell, m_cellWidth));
    if (isMatrix()) {
        const double aspect = 1.0 / std::max(m_shot.channels, 1U);
        m_cells.setShape(array().length(), m_rowLength, aspect);
        m_cells.setRoom(
            room,
            std::min({room.width() / static_cast<double>(m_rowLength),
                      aspect * room.height() / static_cast<double>(m_cells.rows()), widest / 2}));
    } else {
        const std::uint64_t columns = listColumns(width());
        const double cell = std::min(room.width() / static_cast<double>(columns), widest);
        const double row = theme().px(listRow);
        room.setHeight(std::max(1.0, std::floor(room.height() / row)) * row);
        m_cells.setShape(array().length(), columns, cell / row);
        m_cells.setRoom(room, cell);
    }
    showFootprint();
    if (m_followed) m_cells.reveal(*m_followed);
    update();
}

void ArrayView::showFootprint() {
    m_shot.footprint =
        m_runs ? m_cells.rectanglesOf(*m_runs) : std::vector<ArrayGeometry::Window>();
}

void ArrayView::showStep(int step, const std::vector<replay::ThreadSteps::Use>& uses) {
    m_shot.tick = m_steps->tickAt(step);
    m_shot.ofWarp.clear();
    m_shot.ofThread.clear();
    for (const replay::ThreadSteps::Use& use : uses)
        if (use.array == m_number)
            (use.thread == m_steps->thread() ? m_shot.ofThread : m_shot.ofWarp)
                .push_back(use.element);

    const replay::Stop* stop = m_steps->stopAt(step);
    const auto& footprints = array().footprints;
    auto latest = stop ? footprints.upper_bound(stop->interval) : footprints.end();
    if (latest != footprints.begin()) --latest;
    const auto* runs = latest == footprints.end() || m_shot.tick == replay::afterLaunch
                           ? nullptr
                           : &latest->second;
    if (std::exchange(m_runs, runs) != runs) showFootprint();

    if (!m_shot.ofThread.empty()) {
        m_followed = m_shot.ofThread.front();
    } else if (!m_followed && m_runs) { // where the thread will be
        m_followed = m_runs->front().first;
        for (const replay::Touch& touch :
             m_shot.trace->touchesBetween(m_shot.tick, replay::afterBlock)) {
            if (touch.array != m_number || touch.warp != m_shot.trace->warp) continue;
            m_shot.trace->forEachLane(touch, [&](std::uint32_t thread, std::uint64_t offset) {
                if (thread <= m_steps->thread()) m_followed = offset / array().element->bytes;
            });
            break;
        }
    }
    if (m_followed) m_cells.reveal(*m_followed);
    update();
}

void ArrayView::choose(std::optional<std::uint64_t> element, bool faulty) {
    m_shot.chosenIsFaulty = faulty;
    m_shot.chosen = element < array().length() ? element : std::nullopt;
    if (m_shot.chosen) m_cells.reveal(*(m_followed = element));
    update();
}

QRectF ArrayView::overview() const {
    const ArrayGeometry::Window window = m_cells.visible();
    if (isMatrix() || window.bottom - window.top >= m_cells.rows()) return {};
    return {width() * 0.62, 1.0 * theme().px(5), width() * 0.38 - theme().px(26),
            1.0 * theme().px(8)};
}

void ArrayView::paintHeading(QPainter& painter) const {
    const Theme& t = theme();
    const double right = overview().isEmpty() ? width() - (t.presenting ? 0 : t.px(20))
                                              : overview().left() - t.px(4);
    QRectF room(2, 0, right - 2, t.px(arrayHeading));
    painter.setFont(t.font(Theme::Type::Title));
    const QString name = toText(array().name);
    drawLabel(painter, room, name, mix(m_shot.colour(), t.text, 0.25), Qt::AlignLeft);
    room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(name) + t.px(6));

    QString space = array().space == ptx::Space::Shared ? tr("shared") : tr("global");
    if (array().space == ptx::Space::Const) space = tr("constant");
    QStringList facts{space,
                      isMatrix() ? QString("%1×%2").arg(m_cells.rows()).arg(m_rowLength)
                                 : countText(array().length()),
                      toText(array().element->name)};
    if (const ArrayGeometry::Window seen = m_cells.visible(); isMatrix() && m_cells.zoom() > 1)
        facts.prepend(tr("from row %1, column %2").arg(seen.top).arg(seen.left));
    if (array().allocation != array().name)
        facts << tr("(the host's %1)").arg(toText(array().allocation));
    painter.setFont(t.font(Theme::Type::Caption));
    while (!facts.isEmpty() &&
           painter.fontMetrics().horizontalAdvance(facts.join(' ')) > room.width())
        facts.removeLast();
    drawLabel(painter, room, facts.join(' '), t.muted, Qt::AlignLeft);
}

void ArrayView::paintListMargins(QPainter& painter) const {
    const Theme& t = theme();
    const ArrayGeometry::Window window = m_cells.visible();
    for (std::uint64_t row = window.top; row < window.bottom; ++row) {
        const QRectF first = m_cells.boxOf(row * m_cells.columns());
        if (first.top() < m_cells.room().top() - 1 || first.bottom() > m_cells.room().bottom() + 1)
            continue;
        const QString index = QString::number(row * m_cells.columns());
        painter.setFont(digitFont(t.px(index.size() > 6 ? 8 : 10), false));
        drawLabel(painter, {0, first.top(), m_cells.room().left() - t.px(4), first.height()}, index,
                  t.muted, Qt::AlignRight);
    }
    const QRectF whole = overview();
    if (whole.isEmpty()) return;
    const auto part = [&](std::uint64_t first, std::uint64_t end) {
        const double scale = whole.width() / static_cast<double>(array().length());
        return QRectF(whole.left() + static_cast<double>(first) * scale, whole.top(),
                      std::max(2.0, static_cast<double>(end - first) * scale), whole.height());
    };
    painter.fillRect(whole, mix(t.panel, m_shot.colour(), 0.15));
    constexpr std::size_t mostMarked = 2000;
    for (std::size_t k = 0; m_runs && k < m_runs->size(); k += 1 + m_runs->size() / mostMarked)
        painter.fillRect(part((*m_runs)[k].first, (*m_runs)[k].second), m_shot.colour());
    painter.setPen(t.text);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(part(window.top * m_cells.columns(),
                          std::min(window.bottom * m_cells.columns(), array().length()))
                         .adjusted(0, -2, 0, 2));
}

void ArrayView::paint(QPainter& painter) const {
    if (!m_steps) return;
    m_menu->setHidden(theme().presenting);
    paintHeading(painter);
    m_painter.paint(painter, m_cells, m_shot);
    if (!isMatrix()) paintListMargins(painter);
}

QString ArrayView::describe(QPointF point) const {
    if (overview().contains(point))
        return tr("The whole array, with this block's part and the rows in sight. Click to go "
                  "elsewhere.");
    const std::optional<std::uint64_t> element = m_cells.elementAt(point);
    if (!element) return {};
    QString text = toText(array().nameOf(*element) + " = " +
                          m_shot.trace->textOf(array(), *element, m_shot.tick));
    if (isMatrix() && array().extents.size() < 2)
        text +=
            '\n' + tr("row %1, column %2").arg(*element / m_rowLength).arg(*element % m_rowLength);
    return text + '\n' +
           (isMatrix() ? tr("Click to see who uses it. The wheel zooms.")
                       : tr("Click to see who uses it. The wheel scrolls."));
}

void ArrayView::zoomBy(double factor, QPointF about) {
    m_cells.zoomBy(factor, about, theme().px(std::max(widestArrayCell * 0.6, m_cellWidth)));
    if (factor > 1e6 && m_followed) m_cells.reveal(*m_followed);
    update();
}

void ArrayView::resizeEvent(QResizeEvent*) { fit(); }

void ArrayView::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = m_draggedTo = event->position();
    if (!overview().adjusted(0, -4, 0, 4).contains(m_pressedAt)) return;
    const double share = (m_pressedAt.x() - overview().left()) / overview().width();
    m_cells.reveal(
        std::min(static_cast<std::uint64_t>(share * static_cast<double>(array().length())),
                 array().length() - 1));
    update();
}

void ArrayView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) return Canvas::mouseMoveEvent(event);
    m_cells.panBy(event->position() - std::exchange(m_draggedTo, event->position()));
    update();
}

void ArrayView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<std::uint64_t> element = m_cells.elementAt(event->position());
    if (element && (event->position() - m_pressedAt).manhattanLength() < 4)
        emit cellChosen(m_number, *element);
}

void ArrayView::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / 120.0;
    if (isMatrix()) return zoomBy(std::exp2(notches / 2), event->position());
    m_cells.panBy({0, notches * 2 * m_cells.cellSize().height()});
    update();
}

} // namespace ww::ui
