#include "ui/pages/memory/MemoryScene.h"

#include "ui/pages/topic/SettingsRow.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QLocale>

#include <numeric>

namespace ww::ui {

Scene::Source MemoryScene::source() const {
    return Source::builtIn(memoryFile(objectName().toStdString()));
}

Panel* MemoryScene::addMeasuredPanel(const QString& title, QWidget* view, int stretch) {
    Panel* panel = m_measured.emplace_back(panelOf(title, view));
    stageColumn().addWidget(panel, stretch);
    return panel;
}

void MemoryScene::showOrigin(const QString& origin) {
    for (Panel* panel : m_measured) panel->setNote(origin);
}

void MemoryScene::addCounts(const char* name, const QString& title, std::span<const int> counts) {
    QList<SettingsRow::Choice> choices;
    for (const int count : counts) choices.append({sizeText(count), countText(count)});
    controls().addChoice(name, title, choices);
}

void MemoryScene::addMemoryChoice() {
    controls().addChoice(
        "memory", tr("Host memory"),
        {{"pinned", tr("pinned (cudaMallocHost)")}, {"pageable", tr("pageable (malloc)")}});
}

HostMemory MemoryScene::chosenMemory() const {
    return controls().text("memory") == "pinned" ? HostMemory::Pinned : HostMemory::Pageable;
}

std::vector<int> MemoryScene::linesFrom(const QString& phrase, int count) const {
    std::vector<int> lines(count);
    std::iota(lines.begin(), lines.end(), source().linesWith(phrase).at(0));
    return lines;
}

QString MemoryScene::bytesText(double bytes) {
    return QLocale(QLocale::English).formattedDataSize(qRound64(bytes), 0);
}

QString MemoryScene::ratioText(double ratio) {
    return QString::number(ratio, 'f', ratio < 1.1 ? 2 : ratio < 10 ? 1 : 0);
}

QString MemoryScene::powerText(unsigned value) {
    return QString("2^%1").arg(std::countr_zero(value));
}

} // namespace ww::ui
