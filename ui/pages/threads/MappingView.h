#pragma once

#include "ui/pages/threads/Lattice.h"
#include "ui/pages/threads/MappingShot.h"
#include "ui/views/Canvas.h"

namespace ww::ui {

/// Every thread of a launch beside every element, with one pair linked.
class MappingView : public Canvas {
    Q_OBJECT

public:
    MappingView();

    void showShot(const MappingShot& shot);
    void paint(QPainter& painter) const override;

    [[nodiscard]] QRectF threadBox(std::uint32_t thread) const;
    [[nodiscard]] QRectF elementBox(std::uint32_t element) const;

signals:
    void threadPointed(std::uint32_t thread);
    void elementPointed(std::uint32_t element);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Layout {
        Lattice threads;
        Lattice elements;
        /// Cells carry numbers only if the largest fits.
        bool numbersThreads = false;
        bool numbersElements = false;
    };

    [[nodiscard]] const Mapping& mapping() const { return *m_shot.mapping; }
    /// The blocks stand in a line, and so are wrapped like one.
    [[nodiscard]] bool isLinear() const;
    [[nodiscard]] Layout layOut() const;
    [[nodiscard]] QRectF threadBox(const Lattice& lattice, std::uint32_t thread) const;
    [[nodiscard]] QRectF elementBox(const Lattice& lattice, std::uint32_t element) const;
    [[nodiscard]] QString threadsHeading() const;
    void paintNames(QPainter& painter, const Layout& layout) const;
    void paintThread(QPainter& painter, const Layout& layout, std::uint32_t thread) const;
    void paintElement(QPainter& painter, const Layout& layout, std::uint32_t element) const;
    void paintStores(QPainter& painter, const Layout& layout) const;
    void paintLink(QPainter& painter, const Layout& layout) const;

    MappingShot m_shot;
};

} // namespace ww::ui
