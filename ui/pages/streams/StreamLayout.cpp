#include "ui/pages/streams/StreamLayout.h"

#include "ui/theme/Theme.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ww::ui {

StreamLayout::StreamLayout(const StreamStory& story, QSizeF size) {
    placeRows(story, size);
    placeCalls(story);
    placeWaves(story);
}

void StreamLayout::placeRows(const StreamStory& story, QSizeF size) {
    const Theme& t = theme();
    const auto connections = connectionsOf(story.program());
    const bool shared = connections.size() > story.program().connections;
    rows.push_back({tr("host")});
    for (const auto& [stream, connection] : connections)
        rows.push_back({StreamStory::streamName(stream),
                        shared ? tr("queue %1").arg(connection + 1) : QString(),
                        {},
                        stream});
    for (const QString& engine : {tr("copy-in engine"), tr("SMs"), tr("copy-out engine")})
        rows.push_back({engine});

    const QFontMetricsF bold(t.font(Theme::Type::Title));
    const QFontMetricsF small(t.font(Theme::Type::Caption));
    double labels = 0;
    for (const Row& row : rows)
        labels =
            std::max(labels, bold.horizontalAdvance(row.label) + small.horizontalAdvance(row.note) +
                                 t.px(row.note.isEmpty() ? 12 : 20));
    const double line = small.height() + t.px(4);
    legend = {0, size.height() - line, size.width(), line};
    plot = QRectF(QPointF(labels, line), QPointF(size.width() - t.px(14), legend.top() - t.px(2)));
    const double span = std::max(story.shown().span(), story.beside() ? story.beside()->span() : 0);
    unit = plot.width() / std::max(span, 2.0);

    // The SMs hold many kernels at once, and get what the other rows can spare.
    const double gap =
        std::clamp<double>(plot.height() / 3 / static_cast<double>(rows.size()), t.px(4), t.px(20));
    const double room = plot.height() - 1.5 * gap;
    const auto others = static_cast<double>(rows.size() - 1);
    const double pitch = std::min<double>(room / (others + 2.2), t.px(64));
    double y = plot.top();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i == 1) y += gap;
        if (i == rows.size() - engineRows) y += gap / 2;
        const double height = i == rows.size() - 2 ? room - others * pitch : pitch;
        rows[i].area = {plot.left(), y, plot.width(), height};
        y += height;
    }
}

QRectF StreamLayout::between(const QRectF& band, double from, double to) const {
    return {x(from) + 1, band.top(), std::max(1.0, (to - from) * unit - 2), band.height()};
}

void StreamLayout::placeCalls(const StreamStory& story) {
    using Shape = Piece::Shape;
    const Theme& t = theme();
    const std::vector<StreamCall>& calls = story.program().calls;
    const double pitch = rows.front().area.height();
    const double margin = std::max(1.0, pitch * 0.07);
    const double strip = story.beside() ? std::clamp<double>(pitch * 0.12, t.px(3), t.px(5)) : 0;
    // Calls take no time to speak of, so their ticks are set side by side.
    const double tick = std::min<double>(
        t.px(7), unit * 0.6 / static_cast<double>(std::max<std::size_t>(1, calls.size())));
    double hostFree = plot.left();
    std::vector<Piece> markers;

    for (std::size_t i = 0; i < calls.size(); ++i) {
        const StreamCall& call = calls[i];
        const StreamSchedule::Timing& timing = story.shown().calls[i];
        const Row& row = call.holdsHost()
                             ? rows.front()
                             : *std::ranges::find(rows, std::optional(call.stream), &Row::stream);
        const QMarginsF inset(0, margin, 0, margin + (strip > 0 ? strip + 1 : 0));
        const QRectF band = row.area - inset;
        QRectF home = between(band, timing.start, timing.end);
        QString label = story.name(i);

        hostFree = std::max(hostFree, x(timing.issued) + 1);
        if (call.holdsHost()) {
            home.setLeft(hostFree);
            home.setWidth(std::max(home.width(), tick));
            hostFree = home.right();
            label = call.kind == StreamCall::Kind::Cpu ? tr("CPU work")
                    : call.kind == StreamCall::Kind::Sync
                        ? tr("waits for %1").arg(StreamStory::streamInSentence(call.stream))
                        : tr("waits for the GPU");
        } else {
            const QRectF host = rows.front().area - inset;
            pieces.push_back({Shape::Tick, i, {hostFree, host.top(), tick * 0.7, host.height()}});
            hostFree += tick;
        }

        if (call.isMarker()) {
            // A squeezed row has a negative height, at which markers might never get apart.
            const double side = std::max(1.0, std::min<double>(band.height(), t.px(24)));
            home = {x(timing.end) - side / 2, band.center().y() - side / 2, side, side};
            while (std::ranges::any_of(markers,
                                       [&](const Piece& m) { return m.box.intersects(home); }))
                home.translate(side + 1, 0);
            markers.push_back({Shape::Marker, i, home, QString(call.event)});
            homes.push_back(home);
            continue;
        }
        homes.push_back(home);
        pieces.push_back({Shape::Box, i, home, label});
        if (call.isCopy()) {
            const Row& engine = call.kind == StreamCall::Kind::CopyIn
                                    ? rows[rows.size() - engineRows]
                                    : rows.back();
            pieces.push_back(
                {Shape::Box, i,
                 between(engine.area - QMarginsF(0, margin, 0, margin), timing.start, timing.end),
                 label});
        }
        if (const StreamSchedule* other = story.beside())
            strips.push_back({Shape::Box, i,
                              between({0, band.bottom() + 1, 0, strip}, other->calls[i].start,
                                      other->calls[i].end)});
        if (call.holdsHost()) continue;
        for (const StreamSchedule::Delay& delay : timing.delays)
            if (delay.cause != StreamSchedule::Cause::Order)
                pieces.insert(pieces.begin(),
                              {Shape::Delay, i,
                               between(band, delay.from, std::min(delay.to, timing.start)),
                               story.brief(delay)});
    }
    pieces.insert(pieces.end(), markers.begin(), markers.end());
}

void StreamLayout::placeWaves(const StreamStory& story) {
    const std::vector<StreamSchedule::Wave>& waves = story.shown().waves;
    // On a GPU, one wave begins a little before the last block of another has gone.
    const auto together = [](const StreamSchedule::Wave& a, const StreamSchedule::Wave& b) {
        return std::min(a.end, b.end) - std::max(a.start, b.start) > 0.2;
    };
    // A single block would be too thin to see, so the GPU is drawn in a few lanes.
    const QRectF band = rows[rows.size() - 2].area - QMarginsF(0, 2, 0, 2);
    int lanes = std::clamp(static_cast<int>(band.height()) / theme().px(36) * 2, 4, 6);
    for (const StreamSchedule::Wave& wave : waves) {
        const auto company =
            std::ranges::count_if(waves, [&](const auto& other) { return together(wave, other); });
        lanes = std::max(lanes, static_cast<int>(company) + 2); // small kernels must not look full
    }
    lanes += lanes % 2;

    std::vector<std::pair<int, int>> taken; // from and to, in lanes
    int top = lanes;
    for (const StreamSchedule::Wave& wave : waves) {
        const int height = std::max(1, static_cast<int>(wave.share * lanes));
        int from = 0;
        const auto clashes = [&](std::size_t j) {
            return together(wave, waves[j]) && taken[j].first < from + height &&
                   from < taken[j].second;
        };
        for (std::size_t j = 0; j < taken.size();) {
            if (clashes(j))
                from = taken[std::exchange(j, 0)].second;
            else
                ++j;
        }
        taken.emplace_back(from, from + height);
        top = std::max(top, from + height);
    }

    const double lane = band.height() / top;
    for (std::size_t i = 0; i < waves.size(); ++i) {
        const auto [from, to] = taken[i];
        const QRectF slice(0, band.bottom() - to * lane, 0, (to - from) * lane - 1);
        pieces.push_back({Piece::Shape::Box, waves[i].call,
                          between(slice, waves[i].start, waves[i].end), story.name(waves[i].call)});
    }
}

const StreamLayout::Piece* StreamLayout::pieceAt(QPointF point) const {
    const auto found = std::find_if(pieces.rbegin(), pieces.rend(), [&](const Piece& piece) {
        return piece.box.adjusted(-1, 0, 1, 0).contains(point);
    });
    return found == pieces.rend() ? nullptr : &*found;
}

} // namespace ww::ui
