#pragma once

#include "ui/pages/threads/MappingShot.h"
#include "ui/views/Canvas.h"

namespace ww::ui {

/// The kernel's lines, with one thread's numbers filled in.
class MappingFormula : public Canvas {
    Q_OBJECT

public:
    MappingFormula();

    void showShot(const MappingShot& shot);
    void paint(QPainter& painter) const override;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Line {
        QString code;   ///< as in the source
        QString filled; ///< with numbers
        int stage = MappingShot::Index;
    };

    static std::vector<Line> linesOf(const MappingShot& shot);
    [[nodiscard]] int columns() const;
    [[nodiscard]] int rows() const;

    std::vector<Line> m_lines;
    int m_stage = 0;
    MappingKernel m_kernel = MappingKernel::Vector;
};

} // namespace ww::ui
