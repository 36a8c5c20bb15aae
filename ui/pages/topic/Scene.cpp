#include "ui/pages/topic/Scene.h"

#include "cuda/compiler/KernelFiles.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

namespace ww::ui {

Scene::Source Scene::Source::builtIn(std::string_view file) {
    return {toText(file).section('/', -1), toText(topicFile(file).text)};
}

std::vector<int> Scene::Source::linesWith(const QString& phrase) const {
    std::vector<int> found;
    const QStringList all = text.split('\n');
    for (int line = 0; line < all.size(); ++line)
        if (all[line].contains(phrase)) found.push_back(line + 1);
    return found;
}

Scene::Scene(const char* name, QString title)
    : m_title(std::move(title)), m_controls(new SettingsRow), m_stage(new QWidget),
      m_side(new QWidget) {
    setObjectName(name);
    for (QWidget* part : {m_stage, m_side}) {
        auto* column = new QVBoxLayout(part);
        column->setContentsMargins({});
        column->setSpacing(Page::panelGap);
    }
    connect(m_controls, &SettingsRow::changed, this, [this](const QString& control) {
        followControl(control);
        emit changed();
    });
}

Settings Scene::settings() const { return m_controls->settings(); }

void Scene::setSettings(const Settings& settings) { m_controls->setSettings(settings); }

QStringList Scene::numbersUpTo(int last) {
    QStringList numbers;
    for (int number = 1; number <= last; ++number) numbers << QString::number(number);
    return numbers;
}

QVBoxLayout& Scene::stageColumn() const { return *static_cast<QVBoxLayout*>(m_stage->layout()); }

QVBoxLayout& Scene::sideColumn() const { return *static_cast<QVBoxLayout*>(m_side->layout()); }

void Scene::addPanelRow(const std::vector<SharedWidth>& panels) {
    auto* row = new QHBoxLayout;
    row->setSpacing(Page::panelGap);
    for (const auto& [panel, share] : panels) {
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(panel, share);
    }
    stageColumn().addLayout(row, 1);
}

Panel* panelOf(const QString& title, QWidget* view) {
    auto* panel = new Panel(title);
    panel->body()->addWidget(view, 1);
    return panel;
}

} // namespace ww::ui
