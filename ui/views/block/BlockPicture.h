#pragma once

#include "cuda/reduction/Report.h"

#include <memory>

namespace ww::ui {

/// What the picture of a block holds, before any of it has a size: rows of cells, and between them
/// a band of threads for each step.
class BlockPicture {
public:
    /// Stands for the threads' registers where an array's number would.
    static constexpr int registers = -1;

    struct Cell {
        int array = registers;
        std::uint64_t index = 0; ///< the element, or the register's thread
        std::optional<double> value;
        const InputSummary* inputs = nullptr;
        int writer = -1;   ///< the thread that wrote it in the step above
        bool live = false; ///< just written or about to be read, and worth the room for its digits
        bool unused = false; ///< written, but with a value that never reaches the result
        bool conflicting = false;
        bool atomic = false;
    };

    /// The cells of one array, in order of their indices.
    struct Segment {
        int array = registers;
        int first = 0;
        int count = 0;
    };

    struct Row {
        std::vector<Cell> cells;
        std::vector<Segment> segments;

        /// A cell's place in the row, or -1.
        [[nodiscard]] int find(int array, std::uint64_t index) const;
    };

    /// A value on its way between a cell and a thread.
    struct Link {
        enum class Kind : std::uint8_t { Memory, Atomic, Shuffle, Register };

        Kind kind = Kind::Memory;
        int cell = 0;
        double value = 0;
    };

    struct Thread {
        std::uint32_t number = 0;
        bool unused = false;
        bool carriesUnseen = false; ///< goes on with a register that no row shows
        std::vector<Link> reads;
        std::vector<Link> writes;
    };

    struct Band {
        int source = -1;         ///< the row that it reads, if any
        bool ownsSource = false; ///< that row is not the result of the band above
        int result = 0;
        bool showsUnused = false; ///< unused threads' values get room and move like the others
        std::vector<Thread> threads;
    };

    /// The trace must have steps.
    explicit BlockPicture(std::shared_ptr<const BlockSteps> trace);
    /// Of a report's watched block; null if that has no steps. Slow for a long trace, and safe on
    /// any thread.
    static std::shared_ptr<const BlockPicture> of(const std::shared_ptr<const Report>& report);
    /// Null for no picture.
    static std::shared_ptr<const BlockSteps>
    traceOf(const std::shared_ptr<const BlockPicture>& picture);

    [[nodiscard]] const BlockSteps& trace() const { return *m_trace; }
    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }
    [[nodiscard]] const std::vector<Band>& bands() const { return m_bands; }
    [[nodiscard]] ElementType typeOf(int array) const {
        return array == registers ? m_trace->registerType : m_trace->arrays[array].type;
    }

private:
    std::shared_ptr<const BlockSteps> m_trace;
    std::vector<Row> m_rows;
    std::vector<Band> m_bands;
};

} // namespace ww::ui
