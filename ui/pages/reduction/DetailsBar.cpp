#include "ui/pages/reduction/DetailsBar.h"

#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace ww::ui {

DetailsBar::DetailsBar() {
    using enum Companion;
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    body()->addLayout(row);
    for (const auto& [detail, label, tip] :
         {std::tuple(Tree, tr("Whole tree"), tr("All steps at once (A)")),
          {Grid, tr("Grid"), tr("All the blocks and launches, to look inside another")},
          {Warps, tr("Warps"), tr("Which lanes of each warp work in this step")},
          {Banks, tr("Banks"), tr("The banks or sectors that this step's accesses fall in")},
          {Cycles, tr("Times"), tr("What each step takes on a GPU")}}) {
        QCheckBox* box = m_switches[detail] = new QCheckBox(label);
        box->setObjectName("show-" + toText(companionNames(detail)));
        box->setToolTip(tip);
        box->setFocusPolicy(Qt::TabFocus);
        row->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &DetailsBar::changed);
    }
}

bool DetailsBar::shows(Companion detail) const { return m_switches.at(detail)->isChecked(); }

void DetailsBar::choose(Companion detail, bool shown) {
    if (m_switches.contains(detail)) m_switches[detail]->setChecked(shown);
}

std::string DetailsBar::names() const {
    std::string all;
    for (const auto& [detail, box] : m_switches)
        if (box->isChecked()) all += (all.empty() ? "" : ",") + companionNames(detail);
    return all;
}

void DetailsBar::setNames(const std::string& names) {
    const QStringList wanted = toText(names).remove(' ').split(',', Qt::SkipEmptyParts);
    QStringList known;
    for (const auto& [detail, box] : m_switches) known << toText(companionNames(detail));
    for (const QString& name : wanted)
        if (!known.contains(name))
            throw Error(Engine::tr("The setting '%1' cannot be '%2'. Choose from %3.")
                            .arg("show")
                            .arg(name.toStdString())
                            .arg(known.join(", ").toStdString()));
    for (const auto& [detail, box] : m_switches)
        box->setChecked(wanted.contains(toText(companionNames(detail))));
}

} // namespace ww::ui
