#include "ui/pages/compare/CompareBar.h"

#include "cuda/reduction/Catalogue.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/ProgressRow.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

namespace ww::ui {

CompareBar::CompareBar()
    : m_shared(makeSharedRow()), m_sides{makeRowOf(Left), makeRowOf(Right)},
      m_progress(new ProgressRow) {
    QToolButton* swap = linkButton("swap", tr("Swap sides"));
    connect(swap, &QToolButton::clicked, this, &CompareBar::swapRequested);
    auto* first = new QHBoxLayout;
    first->addWidget(m_shared);
    first->addWidget(m_progress, 1);
    first->addStretch();
    first->addWidget(swap);
    auto* second = new QHBoxLayout;
    second->setSpacing(26); // each row starts where the picture under it does
    for (SettingsRow* row : m_sides) second->addWidget(row, 1);
    body()->addLayout(first);
    body()->addLayout(second);
    for (const SettingsRow* row : {m_shared, m_sides[Left], m_sides[Right]}) {
        connect(row, &SettingsRow::changed, this, &CompareBar::changed);
        connect(row, &SettingsRow::finished, this, &CompareBar::finished);
    }
}

SettingsRow* CompareBar::makeSharedRow() {
    auto* row = new SettingsRow;
    row->addText("n", tr("Elements"), {}, 7);
    row->addChoice("op", tr("Operation"),
                   {{"sum", tr("sum")},
                    {"min", tr("min")},
                    {"max", tr("max")},
                    {"dot", tr("dot")},
                    {"none", tr("none")}});
    row->addChoice("type", tr("Type"), {{"i32", "int"}, {"f32", "float"}, {"f64", "double"}});
    row->addChoice("input", tr("Input"),
                   {{"digits", tr("digits")},
                    {"ones", tr("ones")},
                    {"iota", tr("1, 2, 3…")},
                    {"negiota", tr("−1, −2…")},
                    {"random", tr("random")},
                    {own, tr("own")}});
    row->addChoice("schedule", tr("Schedule"),
                   {{"volta", tr("Volta")}, {"lockstep", tr("lockstep")}});
    QList<SettingsRow::Choice> machines;
    for (const GpuModel& gpu : knownGpus())
        machines.append({toText(gpu.id), toText(gpu.name).section(' ', -1)});
    machines.append({toText(toy::id), tr("toy")});
    row->addChoice("device", tr("Machine"), machines);
    return row;
}

SettingsRow* CompareBar::makeRowOf(Side side) {
    QList<SettingsRow::Choice> kernels;
    for (const Variant& variant : variants())
        kernels.append(
            {toText(variant.name), (variant.unsafe ? "⚠ " : "") + toText(variant.title)});
    kernels.append({own, tr("Your kernel, from Reduction")});
    const std::string prefix = Sides::prefix(side);
    auto* row = new SettingsRow;
    // Lets it give way in a narrow window.
    row->addChoice((prefix + "variant").c_str(), Sides::name(side), kernels)->setMinimumWidth(120);
    row->addText((prefix + "block").c_str(), tr("Block"), {}, 5);
    row->addText((prefix + "grid").c_str(), tr("Grid"), {}, 5);
    return row;
}

void CompareBar::showRequests(const PerSide<Request>& requests) {
    const Request& left = requests[Left];
    m_shared->setSettings(
        {{"n", sizeText(left.n).toStdString()},
         {"op", operationNames(left.op)},
         {"type", typeNames(left.type)},
         {"input", left.input.listed ? own : inputKindNames(left.input.formula.kind)},
         {"schedule", scheduleNames(left.schedule)},
         {"device", left.device}});
    const auto spelled = [](const std::optional<Dim3>& shape) {
        return shape ? dimText(*shape).remove(' ').toStdString() : "auto";
    };
    for (const Side side : bothSides) {
        const Request& request = requests[side];
        const std::string prefix = Sides::prefix(side);
        m_sides[side]->setSettings({{prefix + "variant", request.user ? own : request.variant},
                                    {prefix + "block", spelled(request.block)},
                                    {prefix + "grid", spelled(request.grid)}});
    }
}

Settings CompareBar::shared() const { return m_shared->settings(); }

Settings CompareBar::settingsOn(Side side) const {
    Settings plain;
    for (const auto& [name, value] : m_sides[side]->settings())
        plain[name.substr(Sides::prefix(side).size())] = value.empty() ? "auto" : value;
    return plain;
}

} // namespace ww::ui
