#pragma once

#include "cuda/support/Launch.h"
#include "ui/views/Canvas.h"

namespace ww::ui {

/// "5" or "(2, 3)": the index of a rank, along the axes that are in use.
QString indexText(const Dim3& size, std::uint64_t rank);

/// A grid's blocks, or a block's threads, to pick one from by pointer or by arrow keys.
class IndexPicker : public Canvas {
    Q_OBJECT

public:
    enum class Of : std::uint8_t { Blocks, Threads };

    explicit IndexPicker(Of of);

    /// `faulty` are marked.
    void showChoice(const Dim3& size, std::uint64_t chosen, std::vector<std::uint64_t> faulty);
    [[nodiscard]] QRectF boxOf(std::uint64_t rank) const;

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;

signals:
    void picked(std::uint64_t rank);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::uint64_t columns() const;
    [[nodiscard]] QSizeF cellSize() const;
    [[nodiscard]] double top() const;
    [[nodiscard]] std::optional<std::uint64_t> rankAt(QPointF point) const;
    [[nodiscard]] QString nameOf(std::uint64_t rank) const;

    Of m_of;
    Dim3 m_size{0};
    std::uint64_t m_chosen = 0;
    std::vector<std::uint64_t> m_faulty;
};

} // namespace ww::ui
