#pragma once

#include "cuda/replay/Replayer.h"
#include "cuda/replay/ThreadSteps.h"
#include "ui/pages/program/ReportPanel.h"

#include <QCoreApplication>

namespace ww::ui {

/// The Program page's sentences.
class ProgramWords {
    Q_DECLARE_TR_FUNCTIONS(ProgramWords)

public:
    /// What a remark can lead to.
    struct Links {
        std::function<void(const RunSummary::Fault&)> finding;
        std::function<void(const Place&)> note;
        std::function<void(std::size_t call)> call;
        /// Of the trace on show.
        std::function<void(std::uint32_t thread, const replay::Touch&)> touch;
        std::function<void(const replay::CellUse&, std::uint64_t address)> write;
    };

    static QString caption(const replay::ThreadSteps& steps, int step,
                           const std::vector<replay::ThreadSteps::Use>& uses);
    static QString verdict(const RunSummary& run);
    /// `before` is the same program's last run, or null.
    static std::vector<Remark> report(const RunSummary& run, const RunSummary* before,
                                      const Links& links);
    /// `history` is null until the whole launch has been looked through, and for shared memory.
    static std::vector<Remark> cell(const RunSummary& run, const replay::BlockTrace& trace,
                                    std::uint32_t array, std::uint64_t element, replay::Tick now,
                                    const replay::CellHistory* history, const Links& links);

private:
    static QString usesText(const replay::ThreadSteps& steps,
                            const std::vector<replay::ThreadSteps::Use>& uses);
    static QString linesText(const std::vector<Place>& places);
    static void addChanges(std::vector<Remark>& remarks, const RunSummary& run,
                           const RunSummary& before);
    static Remark origin(const RunSummary& run, std::uint64_t address,
                         const replay::CellHistory& history, const Links& links);
    static QString deed(replay::Touch::Kind kind, const QString& who, int line);
};

} // namespace ww::ui
