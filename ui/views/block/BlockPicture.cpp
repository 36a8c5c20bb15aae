#include "ui/views/block/BlockPicture.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace ww::ui {
namespace {

using Cell = BlockPicture::Cell;
using Row = BlockPicture::Row;
using Link = BlockPicture::Link;
using Band = BlockPicture::Band;
using Kind = Transfer::Kind;
constexpr int registers = BlockPicture::registers;
constexpr std::size_t maxColumns = 1 << 14;
constexpr std::size_t maxKeptCells = 1 << 20; ///< of one array, over all steps

int arrayOf(const Transfer& moved) { return moved.kind == Kind::Shuffle ? registers : moved.array; }

/// A step's loads and shuffles, less those that only fetch back what the thread has just stored.
std::vector<const Transfer*> readsOf(const Step& step) {
    std::set<std::tuple<int, int, std::uint64_t>> stored;
    std::vector<const Transfer*> reads;
    for (const Transfer& moved : step.transfers) {
        const std::tuple<int, int, std::uint64_t> key{moved.thread, arrayOf(moved), moved.index};
        if (moved.writes())
            stored.insert(key);
        else if (!stored.contains(key))
            reads.push_back(&moved);
    }
    return reads;
}

/// Replays a trace, keeping what each cell is known to hold.
class Builder {
public:
    Builder(const BlockSteps& trace, std::vector<Row>& rows) : m_trace(trace), m_rows(rows) {
        std::set<int> written;
        for (const Step& step : trace.steps)
            for (const Transfer& moved : step.transfers)
                if (moved.writes()) written.insert(moved.array);
        // These keep their columns from step to step. What is only read from global memory does
        // not.
        for (const Step& step : trace.steps)
            for (const Transfer& moved : step.transfers)
                if (moved.kind != Kind::Shuffle &&
                    (trace.arrays[moved.array].shared || written.contains(moved.array)))
                    known(moved.array, moved.index);
        // Nor does a long array that is walked a part a step: every row would repeat all of it.
        const std::size_t longest = std::min(maxColumns, maxKeptCells / trace.steps.size());
        for (const auto& [array, cells] : m_known)
            if (cells.size() > longest) m_walked.insert(array);
        forgetWalked();
        for (std::uint32_t thread = 0; thread < trace.launch.threads(); ++thread)
            known(registers, thread);
    }

    Band band(const Step& step) {
        Band made;
        m_places.assign(m_trace.launch.threads(), -1);
        for (std::uint32_t warp = 0; warp < step.warps.size(); ++warp)
            for (const std::uint32_t lane : Lanes{step.warps[warp].active}) {
                m_places[warp * m_trace.launch.lanes + lane] =
                    static_cast<int>(made.threads.size());
                made.threads.push_back(
                    {warp * m_trace.launch.lanes + lane, hasLane(step.warps[warp].unused, lane)});
            }
        // A few lost values are a fault to look at. Many, as in a shuffle, are only noise.
        const auto unused = std::ranges::count(made.threads, true, &BlockPicture::Thread::unused);
        made.showsUnused =
            unused * 2 < std::ssize(made.threads) || unused == std::ssize(made.threads);
        addReads(step, made);
        addCarried(step, made);
        addWrites(step, made);
        forgetWalked();
        return made;
    }

private:
    using Cells = std::map<std::uint64_t, Cell>;

    Cell& known(int array, std::uint64_t index) {
        return m_known[array].try_emplace(index, Cell{array, index}).first->second;
    }

    void forgetWalked() {
        for (const int array : m_walked) m_known.erase(array);
    }

    BlockPicture::Thread* threadIn(Band& band, std::uint32_t thread) const {
        return m_places[thread] < 0 ? nullptr : &band.threads[m_places[thread]];
    }

    static void append(Row& row, int array, const Cells& cells) {
        row.segments.push_back(
            {array, static_cast<int>(row.cells.size()), static_cast<int>(cells.size())});
        for (const auto& [index, cell] : cells) row.cells.push_back(cell);
    }

    void addSourceRow(const std::vector<const Transfer*>& reads) {
        std::map<int, Cells> shown;
        for (const Transfer* read : reads)
            if (const auto kept = m_known.find(arrayOf(*read)); kept != m_known.end())
                shown.insert(*kept);
        const bool onlyInputs = shown.empty();
        // Backwards, so that a cell shows the first value that was read from it.
        for (auto read = reads.rbegin(); read != reads.rend(); ++read) {
            const Transfer& moved = **read;
            shown[arrayOf(moved)][moved.index] = {arrayOf(moved), moved.index, moved.value,
                                                  &moved.inputs};
        }
        std::vector<int> order;
        order.reserve(shown.size());
        for (const auto& [array, cells] : shown) order.push_back(array);
        // Which input is loaded first is the compiler's choice.
        if (onlyInputs)
            std::ranges::sort(order, {}, [&](int array) { return m_trace.arrays[array].name; });
        Row& row = m_rows.emplace_back();
        for (const int array : order) append(row, array, shown[array]);
    }

    void addReads(const Step& step, Band& band) {
        const std::vector<const Transfer*> reads = readsOf(step);
        // The row above will do unless it lacks a cell, or shows one that was never written here.
        band.ownsSource = !std::ranges::all_of(reads, [&](const Transfer* read) {
            if (m_rows.empty()) return false;
            const int place = m_rows.back().find(arrayOf(*read), read->index);
            return place >= 0 && (m_rows.back().cells[place].value || arrayOf(*read) == registers ||
                                  m_trace.arrays[read->array].shared);
        });
        if (band.ownsSource) addSourceRow(reads);
        band.source = static_cast<int>(m_rows.size()) - 1;
        for (const Transfer* read : reads) {
            const int place = m_rows.back().find(arrayOf(*read), read->index);
            Cell& cell = m_rows.back().cells[place];
            if (!cell.value) {
                cell.value = read->value;
                cell.inputs = &read->inputs;
            }
            BlockPicture::Thread* thread = threadIn(band, read->thread);
            if (!thread) continue;
            cell.live |= !thread->unused || band.showsUnused;
            thread->reads.push_back(
                {read->kind == Kind::Shuffle ? Link::Kind::Shuffle : Link::Kind::Memory, place,
                 read->value});
        }
    }

    void addCarried(const Step& step, Band& band) {
        for (BlockPicture::Thread& thread : band.threads) {
            if (!hasLane(step.warps[thread.number / m_trace.launch.lanes].carried,
                         thread.number % m_trace.launch.lanes))
                continue;
            const int place = m_rows.empty() ? -1 : m_rows.back().find(registers, thread.number);
            thread.carriesUnseen = place < 0 || !m_rows.back().cells[place].value;
            if (thread.carriesUnseen) continue;
            Cell& cell = m_rows.back().cells[place];
            cell.live |= !thread.unused;
            thread.reads.push_back({Link::Kind::Register, place, *cell.value});
        }
    }

    void addWrites(const Step& step, Band& band) {
        const auto remember = [this](int array, std::uint64_t index, const auto& source) {
            known(array, index) = {array, index, source.value, &source.inputs};
        };
        std::set<int> arrays;
        for (const HeldValue& held : step.held) remember(registers, held.thread, held);
        for (const Transfer& moved : step.transfers) {
            if (!moved.writes()) continue;
            arrays.insert(moved.array);
            remember(moved.array, moved.index, moved);
        }
        if (arrays.empty()) arrays.insert(registers);
        band.result = static_cast<int>(m_rows.size());
        Row& row = m_rows.emplace_back();
        for (const int array : arrays) append(row, array, m_known[array]);

        const auto link = [&](std::uint16_t number, Link made) {
            BlockPicture::Thread* thread = threadIn(band, number);
            if (!thread) return;
            Cell& cell = row.cells[made.cell];
            cell.writer = number;
            cell.live |= !thread->unused || band.showsUnused;
            cell.unused = thread->unused;
            cell.atomic |= made.kind == Link::Kind::Atomic;
            thread->writes.push_back(made);
        };
        if (arrays.contains(registers))
            for (const HeldValue& held : step.held)
                link(held.thread, {Link::Kind::Register, held.thread, held.value});
        for (const Transfer& moved : step.transfers) {
            if (!moved.writes()) continue;
            const int place = row.find(moved.array, moved.index);
            row.cells[place].conflicting |= moved.conflicting;
            link(moved.thread,
                 {moved.kind == Kind::Atomic ? Link::Kind::Atomic : Link::Kind::Memory, place,
                  moved.value});
        }
    }

    const BlockSteps& m_trace;
    std::vector<Row>& m_rows;
    std::map<int, Cells> m_known;
    std::set<int> m_walked;    ///< arrays of which a row shows only what its step touches
    std::vector<int> m_places; ///< of each thread in the band being made, or -1
};

} // namespace

int BlockPicture::Row::find(int array, std::uint64_t index) const {
    const auto segment = std::ranges::find(segments, array, &Segment::array);
    if (segment == segments.end()) return -1;
    const auto own = std::span(cells).subspan(segment->first, segment->count);
    const auto cell = std::ranges::lower_bound(own, index, {}, &Cell::index);
    if (cell == own.end() || cell->index != index) return -1;
    return segment->first + static_cast<int>(cell - own.begin());
}

std::shared_ptr<const BlockPicture> BlockPicture::of(const std::shared_ptr<const Report>& report) {
    const BlockSteps* trace = report->trace();
    if (!trace || trace->steps.empty()) return nullptr;
    return std::make_shared<const BlockPicture>(std::shared_ptr<const BlockSteps>(report, trace));
}

std::shared_ptr<const BlockSteps>
BlockPicture::traceOf(const std::shared_ptr<const BlockPicture>& picture) {
    return picture ? picture->m_trace : nullptr;
}

BlockPicture::BlockPicture(std::shared_ptr<const BlockSteps> trace) : m_trace(std::move(trace)) {
    Builder builder(*m_trace, m_rows);
    for (const Step& step : m_trace->steps) m_bands.push_back(builder.band(step));
}

} // namespace ww::ui
