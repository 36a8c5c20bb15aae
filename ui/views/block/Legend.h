#pragma once

#include "ui/views/Canvas.h"

namespace ww::ui {

/// A line of symbols with what they mean, for a panel's heading.
class Legend : public Canvas {
    Q_OBJECT

public:
    enum class Symbol : std::uint8_t {
        Thread,
        UnusedThread,
        Conflict,
        Atomic,
        Register,
        WorkingLane,
        UnusedLane,
        WaitingLane,
        IdleLane,
    };

    Legend();

    void setSymbols(std::vector<Symbol> symbols);
    void paint(QPainter& painter) const override;
    [[nodiscard]] QSize sizeHint() const override;

private:
    static QString meaning(Symbol symbol);
    static int widthOf(Symbol symbol);
    static void paintSymbol(QPainter& painter, const QRectF& box, Symbol symbol);

    std::vector<Symbol> m_symbols;
};

} // namespace ww::ui
