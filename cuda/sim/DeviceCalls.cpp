// printf, assert, malloc and free: the calls that a kernel makes into the CUDA runtime.

#include "cuda/sim/Machine.h"

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace ww::sim {
namespace {

namespace address = ptx::address;

constexpr std::size_t longestString = 4096;

template <typename T> std::string formatted(const std::string& conversion, T value) {
    std::array<char, longestString> text{};
    return std::snprintf(text.data(), text.size(), conversion.c_str(), value) < 0 ? ""
                                                                                  : text.data();
}

/// The generic address of a call's arguments.
std::uint64_t argumentsOf(const Path& path, const Site& site) {
    return address::localWindow + address::stackStart + path.frame.stackBase +
           site.instruction.offset;
}

} // namespace

std::uint64_t Machine::peek(const Site& site, std::uint32_t lane, std::uint64_t pointer,
                            std::uint32_t bytes) {
    if (pointer % bytes != 0) return 0;
    const ptx::Space space = address::spaceOf(pointer);
    const std::byte* from = nullptr;
    if (space == ptx::Space::Local) {
        const std::uint64_t index =
            Warp::stackIndex(lane, static_cast<std::uint32_t>(pointer) - address::stackStart);
        if (index < site.warp.stack.size()) from = &site.warp.stack[index];
    } else if (space == ptx::Space::Shared) {
        const std::uint64_t narrow = static_cast<std::uint32_t>(pointer);
        if (const Allocation* array = sharedArrayAt(pointer); array && array->holds(narrow, bytes))
            from = &site.block.shared[array->sharedOffset + narrow - array->address];
    } else if (Allocation* allocation = m_device.near(pointer);
               allocation && allocation->holds(pointer, bytes)) {
        from = m_device.contents(*allocation, pointer - allocation->address, bytes).data();
    }
    std::uint64_t value = 0;
    if (from) std::memcpy(&value, from, bytes);
    return value;
}

std::string Machine::peekString(const Site& site, std::uint32_t lane, std::uint64_t pointer) {
    std::string text;
    while (text.size() < longestString) {
        const std::uint64_t character = peek(site, lane, pointer + text.size(), 1);
        if (character == 0) break;
        text += static_cast<char>(character);
    }
    return text;
}

void Machine::print(const ResidentBlock& block, const Path& path, const Site& site) {
    std::string& printed = m_outcome.printed;
    for (const std::uint32_t lane : Lanes{site.lanes}) {
        const std::size_t before = printed.size();
        std::uint64_t taken = 0;
        const std::string format =
            peekString(site, lane, peek(site, lane, argumentsOf(path, site), 8));
        std::uint64_t values = peek(site, lane, argumentsOf(path, site) + 8, 8);
        const auto next = [&](std::uint32_t bytes) {
            values = roundUp(values, bytes) + bytes;
            ++taken;
            if (address::spaceOf(values) == ptx::Space::Local)
                for (Observer* observer : block.listeners)
                    observer->printed(
                        site, lane,
                        Warp::stackIndex(lane, static_cast<std::uint32_t>(values - bytes) -
                                                   address::stackStart));
            return peek(site, lane, values - bytes, bytes);
        };
        for (std::size_t at = 0; at < format.size(); ++at) {
            const std::size_t sizeAt = format.find_first_not_of("-+ #0123456789.*", at + 1);
            const std::size_t letterAt = format.find_first_not_of("hlzjt", sizeAt);
            // Longer flags and widths than this are no use, and could ask for gigabytes.
            if (format[at] != '%' || letterAt == std::string::npos || sizeAt - at > 7) {
                printed += format[at];
                continue;
            }
            std::string head = format.substr(at, sizeAt - at);
            if (const std::size_t star = head.find('*'); star != std::string::npos) {
                // A GPU takes a width from the arguments, but prints such a precision as written.
                if (head.ends_with(".*") || head.rfind('*') != star) {
                    printed += format[at];
                    continue;
                }
                constexpr int widest = longestString;
                head.replace(
                    star, 1,
                    std::to_string(std::clamp(static_cast<int>(next(4)), -widest, widest)));
            }
            const char letter = format[letterAt];
            const bool wide = letterAt > sizeAt && format[sizeAt] != 'h';
            const char* narrowing = letterAt > sizeAt ? "h" : "";
            if (std::strchr("diuoxX", letter))
                printed += wide ? formatted(head + "ll" + letter, static_cast<long long>(next(8)))
                                : formatted(head + narrowing + letter, static_cast<int>(next(4)));
            else if (std::strchr("fFeEgGaA", letter))
                printed += formatted(head + letter, std::bit_cast<double>(next(8)));
            else if (letter == 'c')
                printed += formatted(head + letter, static_cast<int>(next(4)));
            else if (letter == 's')
                printed += formatted(head + letter, peekString(site, lane, next(8)).c_str());
            else if (letter == 'p')
                printed += formatted("0x%llx", static_cast<long long>(next(8)));
            else
                printed += letter;
            at = letterAt;
        }
        m_extraWork += format.size();
        if (site.instruction.resultCount > 0) site.frame.result(site.instruction).set(lane, taken);
        m_outcome.printedCut = m_outcome.printedCut || printed.size() > m_options.maxPrintedBytes;
        if (m_outcome.printedCut) printed.resize(before);
    }
}

void Machine::useHeap(const Path& path, const Site& site) {
    for (const std::uint32_t lane : Lanes{site.lanes}) {
        const std::uint64_t argument = peek(site, lane, argumentsOf(path, site), 8);
        if (site.instruction.opcode == ptx::Opcode::Malloc)
            site.frame.result(site.instruction).set(lane, m_device.takeFromHeap(argument));
        else if (argument != 0 && !m_device.returnToHeap(argument))
            reportStrayAddress(site, lane, argument);
    }
}

void Machine::failAssertion(const Path& path, const Site& site) {
    m_aborted = true;
    const bool asserted = site.instruction.opcode == ptx::Opcode::AssertFail;
    fault(asserted ? Fault::Assertion : Fault::Trap);
    Finding* finding = report(FindingKind::Assertion, site, site.lanes);
    if (!finding) return;
    const std::uint32_t lane = firstLane(site.lanes);
    const auto text = [&](std::uint32_t argument) {
        return peekString(site, lane, peek(site, lane, argumentsOf(path, site) + 8 * argument, 8));
    };
    evidence::FailedAssertion failure{actorAt(site, lane)};
    if (asserted) failure = {failure.actor, text(0), text(3)};
    finding->evidence = std::move(failure);
}

} // namespace ww::sim
