#include "ui/pages/chapters/LadderTable.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QMouseEvent>
#include <QPainter>

namespace ww::ui {

LadderTable::LadderTable() {
    setAccessibleName(tr("The ladder"));
    setAccessibleDescription(tr("Each rung's counts, and its time on a GPU."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void LadderTable::showContent(Content content) {
    m_content = std::move(content);
    update();
}

QString LadderTable::headingOf(const std::string& count) {
    const std::map<std::string, QString> headings{{"launches", tr("launches")},
                                                  {"sectors", tr("global sectors")},
                                                  {"wavefronts", tr("shared wavefronts")},
                                                  {"bank_conflicts", tr("bank conflicts")},
                                                  {"global_atomics", tr("global atomics")},
                                                  {"barriers", tr("barriers")},
                                                  {"warp_instructions", tr("warp instructions")}};
    return headings.at(count);
}

QStringList LadderTable::titles() const {
    QStringList all;
    for (const chapters::Chapter::Rung& rung : m_content.chapter->rungs)
        all << lessonText(toText(rung.title));
    if (std::ssize(m_content.microseconds) > all.size())
        all << lessonText(toText(m_content.chapter->yardstick->title));
    return all;
}

QRectF LadderTable::rowAt(qsizetype row) const {
    const double heading = theme().px(32);
    if (row < 0) return {0, 0, 1.0 * width(), heading};
    const double pitch = std::min<double>(theme().px(72), (height() - heading) /
                                                              static_cast<double>(titles().size()));
    return {0, heading + static_cast<double>(row) * pitch, 1.0 * width(), pitch};
}

void LadderTable::paint(QPainter& painter) const {
    if (m_content.chapter == nullptr) return;
    const Theme& t = theme();
    const std::vector<std::string>& counts = m_content.chapter->counts;
    const QStringList names = titles();
    const bool roomy = width() > t.px(560);
    const QFont type = t.font(roomy ? Theme::Type::Body : Theme::Type::Caption);
    double nameWidth = 0;
    for (const QString& name : names)
        nameWidth =
            std::max<double>(nameWidth, QFontMetrics(type).horizontalAdvance(name) + t.px(8));
    const double countWidth = t.px(roomy ? 90 : 68);
    const double timeLeft =
        nameWidth + countWidth * static_cast<double>(counts.size()) + t.px(roomy ? 24 : 8);
    const auto countBox = [&](qsizetype row, std::size_t k) {
        return QRectF(nameWidth + countWidth * static_cast<double>(k), rowAt(row).top(), countWidth,
                      rowAt(row).height());
    };
    painter.setFont(t.font(Theme::Type::Caption));
    painter.setPen(t.muted);
    for (std::size_t k = 0; k < counts.size(); ++k)
        painter.drawText(countBox(-1, k), Qt::AlignRight | Qt::AlignBottom | Qt::TextWordWrap,
                         headingOf(counts[k]));
    if (!m_content.microseconds.empty())
        painter.drawText(rowAt(-1).adjusted(timeLeft + t.px(4), 0, 0, 0), Qt::AlignBottom,
                         tr("time"));
    painter.setFont(type);
    for (qsizetype row = 0; row < names.size(); ++row) {
        const QRectF line = rowAt(row);
        const bool isRung = row < std::ssize(m_content.counts);
        if (std::ranges::count(m_content.chosen, row) > 0)
            drawBox(painter, line, t.accentWash, t.accent);
        drawLabel(painter, line.adjusted(t.px(4), 0, 0, 0), names[row], isRung ? t.text : t.muted,
                  Qt::AlignLeft);
        for (std::size_t k = 0; isRung && k < counts.size(); ++k)
            drawLabel(painter, countBox(row, k),
                      countText(static_cast<std::uint64_t>(m_content.counts[row].at(counts[k]))),
                      t.text, Qt::AlignRight);
        if (m_content.microseconds.empty()) continue;
        const QString time = durationText(m_content.microseconds[row]);
        const double share = m_content.microseconds[row] / std::ranges::max(m_content.microseconds);
        const double longest = line.width() - timeLeft - t.px(roomy ? 72 : 58);
        const QRectF bar(timeLeft, line.top() + line.height() * 0.2, std::max(2.0, longest * share),
                         line.height() * 0.6);
        painter.fillRect(bar, isRung ? t.accentSoft : t.idle);
        drawLabel(painter, line.adjusted(bar.right() + t.px(4), 0, 0, 0), time, t.text,
                  Qt::AlignLeft);
    }
}

DataTable LadderTable::table() const {
    if (m_content.chapter == nullptr) return {};
    DataTable all{{tr("rung")}, {}};
    for (const std::string& count : m_content.chapter->counts) all.columns << headingOf(count);
    all.columns << tr("microseconds") << tr("origin");
    for (std::size_t row = 0; const QString& title : titles()) {
        QVariantList& cells = all.rows.emplace_back(QVariantList{title});
        for (const std::string& count : m_content.chapter->counts)
            cells << (row < m_content.counts.size() ? m_content.counts[row].at(count) : QVariant());
        cells << (m_content.microseconds.empty() ? QVariant() : m_content.microseconds[row])
              << m_content.origin;
        ++row;
    }
    return all;
}

void LadderTable::mousePressEvent(QMouseEvent* event) {
    for (qsizetype row = 0; row < std::ssize(m_content.counts); ++row)
        if (rowAt(row).contains(event->position())) emit rungChosen(row);
}

} // namespace ww::ui
