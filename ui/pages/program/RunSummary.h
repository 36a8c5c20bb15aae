#pragma once

#include "cuda/findings/Finding.h"

#include <QString>

#include <map>

namespace ww::ui {

/// What the Program page shows of a whole run. Its sentences are in the window's language.
struct RunSummary {
    struct Call {
        enum class Kind : std::uint8_t {
            Other,
            Allocation,
            Release,
            CopyIn,
            CopyOut,
            Write,
            Launch,
            Wait
        };

        Kind kind = Kind::Other;
        QString name;
        Place place;
        QString error; ///< empty if it succeeded
        std::optional<std::uint32_t> stream;
        QString array;
        std::uint64_t bytes = 0;
    };
    struct Cost {
        std::uint64_t sectors = 0;
        std::uint64_t leastSectors = 0;
        std::uint64_t conflicts = 0;
        std::uint64_t instructions = 0; ///< of warps
        double laneShare = 1;
    };
    struct KernelLaunch {
        QString kernel;
        Place place;
        Launch shape;
        std::size_t call = 0;
        std::uint32_t stream = 0;
        Cost total;
        std::map<Place, Cost> lines;
    };
    struct Fault {
        FindingKind kind = FindingKind::WrongResult;
        QString message;
        QString fix;
        QStringList consequences;
        std::vector<Place> places;
        std::size_t call = 0; ///< under way when it showed, or else the next
        std::optional<Moment> moment;
        std::string array; ///< of a fault of the host's, like the next
        std::optional<std::uint64_t> element;
    };
    struct Note {
        Place place;
        QString message;
    };

    std::vector<Call> calls;
    std::vector<KernelLaunch> launches;
    std::vector<Fault> findings;
    std::vector<Note> notes;
    std::optional<Note> stop; ///< why it did not come to its own end
    std::optional<int> exitStatus;
    QString output;
};

} // namespace ww::ui
