#pragma once

#include "cuda/checks/ByteBits.h"
#include "cuda/checks/ByteSet.h"
#include "cuda/findings/FindingLog.h"
#include "cuda/sim/Allocation.h"

#include <unordered_map>

namespace ww::checks {

/// An undefined value that was put to use, and when.
struct UndefinedUse {
    evidence::UndefinedValue evidence;
    Moment moment;

    void reportTo(FindingLog& log) const;
};

/// Which bytes of a device's memory hold values, from launch to launch and through copies.
///
/// It knows only the allocations that start undefined and that the host cannot see. An undefined
/// value may rest in those, as in scratch space or after a warm-up, and is a fault once the host
/// reads it: see CopiedBack.h. In any other allocation it is a fault as soon as it is stored.
class DefinedMemory {
public:
    struct Shadow {
        static constexpr std::uint64_t bytesPerExample = 4096;

        bool wholly = false; ///< all of it is defined, whatever the bits say
        ZeroedArray<std::uint64_t> definedWords;
        ZeroedArray<std::uint64_t> taintedWords;
        /// For each stretch with tainted bytes, how one of them came about.
        std::unordered_map<std::uint64_t, UndefinedUse> examples;

        [[nodiscard]] ByteBits defined() const { return {definedWords.data()}; }
        /// Bytes that were written, but with an undefined value.
        [[nodiscard]] ByteBits tainted() const { return {taintedWords.data()}; }
        void define(std::uint64_t first, std::uint64_t bytes);
        /// Returns an example for the caller to fill in, if that stretch needs one.
        UndefinedUse* taint(std::uint64_t first, std::uint64_t bytes, std::uint64_t wholeBytes);
        void undefine(std::uint64_t first, std::uint64_t bytes, std::uint64_t wholeBytes);
        /// How a tainted byte among these came about; null if none is.
        [[nodiscard]] const UndefinedUse* taintAmong(std::uint64_t first,
                                                     std::uint64_t bytes) const;
    };
    /// Some bytes of an allocation, or of the host's own memory where that is null.
    struct Span {
        const sim::Allocation* allocation = nullptr;
        std::uint64_t first = 0;
    };

    void allocated(const sim::Allocation& allocation);
    void freed(const sim::Allocation& allocation) { m_shadows.erase(&allocation); }
    void copied(Span to, Span from, std::uint64_t bytes);
    /// After a launch that stored values at these addresses, and nothing undefined.
    void stored(const sim::Allocation& allocation, const ByteSet& addresses);

    [[nodiscard]] Shadow* shadowOf(const sim::Allocation* allocation);

private:
    std::unordered_map<const sim::Allocation*, Shadow> m_shadows;
};

} // namespace ww::checks
