#include "ui/pages/program/ArrayBoard.h"

#include "ui/theme/Theme.h"

#include <QPainter>

#include <QtMath>
#include <numeric>

namespace ww::ui {
namespace {

constexpr std::size_t maxArraysShown = 12;
constexpr int arrayGap = 8;

int stageOf(const replay::Array& array) {
    if (array.space == ptx::Space::Shared) return 1;
    return array.isWritten ? 2 : 0;
}

QSizeF shapeOf(const ArrayView& view) {
    return {static_cast<double>(view.cells().columns()), static_cast<double>(view.cells().rows())};
}

} // namespace

ArrayBoard::ArrayBoard() {
    setAccessibleName(tr("Arrays"));
    setAccessibleDescription(tr("The arrays that the chosen block uses."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ArrayBoard::setSteps(const std::shared_ptr<const replay::ThreadSteps>& steps,
                          const QString& reason) {
    m_reason = steps && steps->trace().arrays.empty() ? tr("This block uses no array.") : reason;
    std::vector<std::uint32_t> order(steps ? steps->trace().arrays.size() : 0);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::uint32_t k) { return stageOf(steps->trace().arrays[k]); });
    order.resize(std::min(order.size(), maxArraysShown));

    auto before = std::exchange(m_known, {});
    m_shown.clear();
    for (const std::uint32_t k : order) {
        const replay::Array& array = steps->trace().arrays[k];
        std::pair key(array.name, array.bytes);
        while (m_known.contains(key)) key.first += '\'';
        ArrayView*& view = m_known[key] =
            before.contains(key) ? before.extract(key).mapped() : nullptr;
        if (!view) {
            view = new ArrayView(this);
            connect(view, &ArrayView::cellChosen, this, &ArrayBoard::cellChosen);
            connect(view, &ArrayView::shapeChanged, this, &ArrayBoard::arrange);
        }
        // Shared arrays take their colours last, so that a global one keeps its own with or
        // without.
        const auto rankOf = [&](std::uint32_t other) {
            return std::pair(steps->trace().arrays[other].space == ptx::Space::Shared,
                             std::ranges::find(order, other));
        };
        view->setArray(steps, k, std::ranges::count_if(order, [&](std::uint32_t other) {
                           return rankOf(other) < rankOf(k);
                       }));
        view->show();
        m_shown.push_back(view);
    }
    for (const auto& [key, gone] : before) delete gone;
    for (ArrayView* view : m_shown)
        for (const ArrayView* other : m_shown)
            if (other != view && other->array().length() == view->array().length())
                view->matchCells(*other);
    arrange();
    update();
}

void ArrayBoard::showStep(int step, const std::vector<replay::ThreadSteps::Use>& uses) {
    for (ArrayView* view : m_shown) view->showStep(step, uses);
}

void ArrayBoard::choose(const std::string& allocation, std::optional<std::uint64_t> element,
                        bool faulty) {
    for (ArrayView* view : m_shown)
        view->choose(view->array().allocation == allocation ? element : std::nullopt, faulty);
}

void ArrayBoard::paint(QPainter& painter) const {
    painter.setPen(theme().muted);
    painter.setFont(theme().font(Theme::Type::Lead));
    painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_reason);
}

void ArrayBoard::resizeEvent(QResizeEvent*) { arrange(); }

// A is left of C and B above it, so that a row of A and a column of B meet in their cell of C.
bool ArrayBoard::arrangeProduct() {
    std::array<std::vector<ArrayView*>, 3> byStage;
    for (ArrayView* view : m_shown) byStage.at(stageOf(view->array())).push_back(view);
    auto& [read, shared, written] = byStage;
    if (read.size() != 2 || written.size() != 1 ||
        !std::ranges::all_of(m_shown, &ArrayView::isMatrix))
        return false;
    // A product goes along its rows and down its columns, where a sum of matrices stays in one
    // place.
    const auto spans = [](const ArrayView& view) {
        std::vector<replay::Array::Run> runs;
        for (const auto& [interval, some] : view.array().footprints)
            runs.insert(runs.end(), some.begin(), some.end());
        QRectF bounds;
        for (const ArrayGeometry::Window& cells : view.cells().rectanglesOf(runs))
            bounds |= QRectF(QPointF(cells.left, cells.top), QPointF(cells.right, cells.bottom));
        return std::pair(bounds.width() >= shapeOf(view).width(),
                         bounds.height() >= shapeOf(view).height());
    };
    if (!spans(*read[0]).first || !spans(*read[1]).second) std::swap(read[0], read[1]);
    const QSizeF a = shapeOf(*read[0]);
    const QSizeF b = shapeOf(*read[1]);
    const QSizeF c = shapeOf(*written[0]);
    if (a.width() != b.height() || c != QSizeF(b.width(), a.height()) || !spans(*read[0]).first ||
        !spans(*read[1]).second)
        return false;

    const QSize frame = written[0]->frame();
    const int gap = theme().px(arrayGap);
    const double scale = std::min((width() - 2 * frame.width() - gap) / (a.width() + b.width()),
                                  (height() - 2 * frame.height()) / (a.height() + b.height()));
    const auto sizeFor = [&](QSizeF shape) { return (shape * scale).toSize() + frame; };
    const int left = shared.empty() ? (width() + gap + sizeFor(a).width() - sizeFor(b).width()) / 2
                                    : width() - sizeFor(b).width();
    const int top = sizeFor(b).height();
    read[1]->setGeometry({{left, 0}, sizeFor(b)});
    written[0]->setGeometry({{left, top}, sizeFor(c)});
    read[0]->setGeometry({{left - gap - sizeFor(a).width(), top}, sizeFor(a)});
    const int beside = read[0]->x() - gap;
    arrangeMatrices(shared, beside * height() > (left - gap) * top ? QRect(0, 0, beside, height())
                                                                   : QRect(0, 0, left - gap, top));
    return true;
}

void ArrayBoard::arrangeMatrices(const std::vector<ArrayView*>& views, const QRect& room) {
    const int count = static_cast<int>(views.size());
    const int gap = theme().px(arrayGap);
    const auto slotFor = [&](int columns) {
        return QSize((room.width() + gap) / columns - gap,
                     room.height() / ((count + columns - 1) / columns));
    };
    int best = 1;
    double largest = 0;
    for (int columns = 1; columns <= count; ++columns) {
        double sides = 0;
        for (const ArrayView* view : views) {
            const QSizeF shown = shapeOf(*view).scaled(
                QSizeF(slotFor(columns) - view->frame()).expandedTo({1, 1}), Qt::KeepAspectRatio);
            sides += std::min(shown.width() / shapeOf(*view).width(), 32 * theme().scale) *
                     std::sqrt(shapeOf(*view).width() * shapeOf(*view).height());
        }
        if (sides >= largest) std::tie(largest, best) = std::pair(sides, columns);
    }
    for (int k = 0; k < count; ++k) {
        const QSize slot = slotFor(best);
        const QSizeF shape = shapeOf(*views[k]);
        const double cell = std::min<double>(
            (slot.height() - views[k]->frame().height()) / shape.height(), theme().px(32));
        const int wanted =
            std::max(qCeil(cell * shape.width()) + views[k]->frame().width(), theme().px(150));
        views[k]->setGeometry(
            {room.topLeft() + QPoint(k % best * (slot.width() + gap), k / best * slot.height()),
             slot.boundedTo({wanted, slot.height()})});
    }
}

// Short ones take what they need, and the rest share what is left.
void ArrayBoard::arrangeLists(const std::vector<ArrayView*>& views, const QRect& room) {
    const int count = static_cast<int>(views.size());
    const int columns = count * theme().px(54) > room.height() && count > 1 ? 2 : 1;
    const int each = (count + columns - 1) / columns;
    const int width = (room.width() + theme().px(arrayGap)) / columns - theme().px(arrayGap);
    for (int column = 0; column < columns; ++column) {
        const std::vector<ArrayView*> stack(views.begin() + std::min(count, column * each),
                                            views.begin() + std::min(count, (column + 1) * each));
        std::vector<ArrayView*> byNeed = stack;
        std::ranges::sort(byNeed, {},
                          [&](const ArrayView* view) { return view->heightForList(width); });
        std::map<ArrayView*, int> heights;
        for (int left = room.height(), waiting = static_cast<int>(stack.size());
             ArrayView * view : byNeed)
            left -= heights[view] = std::min(view->heightForList(width), left / waiting--);
        for (int top = room.top(); ArrayView * view : stack) {
            view->setGeometry(room.left() + column * (width + theme().px(arrayGap)), top, width,
                              heights[view]);
            top += heights[view];
        }
    }
}

void ArrayBoard::arrange() {
    if (arrangeProduct()) return;
    std::vector<ArrayView*> matrices;
    std::vector<ArrayView*> lists;
    std::ranges::partition_copy(m_shown, std::back_inserter(matrices), std::back_inserter(lists),
                                &ArrayView::isMatrix);
    int wanted = 0;
    for (const ArrayView* view : lists) wanted += view->heightForList(width());
    const int listHeight = matrices.empty() ? height() : std::min(wanted, height() * 2 / 5);
    arrangeMatrices(matrices, {0, 0, width(), height() - listHeight});
    arrangeLists(lists, {0, height() - listHeight, width(), listHeight});
}

} // namespace ww::ui
