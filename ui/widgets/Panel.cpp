#include "ui/widgets/Panel.h"

#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QPainter>

namespace ww::ui {

Panel::Panel(const QString& title, QWidget* parent)
    : QWidget(parent), m_title(new ElidedLabel(Look::Title)),
      m_note(new ElidedLabel(Look::Caption)), m_heading(new QHBoxLayout),
      m_body(new QVBoxLayout(this)) {
    m_body->setContentsMargins(12, 6, 12, 6);
    m_body->setSpacing(4);
    m_body->addLayout(m_heading);
    m_heading->setSpacing(8);
    m_heading->addWidget(m_title);
    m_heading->addWidget(m_note, 1);
    m_title->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setTitle(title);
}

void Panel::setTitle(const QString& title) {
    m_title->setText(title);
    m_title->setHidden(title.isEmpty());
    m_note->setHidden(title.isEmpty());
    setAccessibleName(title);
}

void Panel::setNote(const QString& note) { m_note->setText(note); }

QString Panel::title() const { return m_title->text(); }

QString Panel::note() const { return m_note->text(); }

void Panel::addTool(QWidget* tool) {
    if (m_tools == nullptr) {
        m_tools = new QWidget;
        auto* row = new QHBoxLayout(m_tools);
        row->setContentsMargins({});
        row->setSpacing(m_heading->spacing());
        m_heading->addWidget(m_tools);
    }
    m_tools->layout()->addWidget(tool);
}

void Panel::showTools(bool shown) {
    if (m_tools != nullptr) m_tools->setVisible(shown);
}

void Panel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace ww::ui
