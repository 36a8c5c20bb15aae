#pragma once

#include "cuda/support/Message.h"
#include "cuda/support/Place.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <optional>

namespace ww::app {

/// What became of one run of a program.
class ProgramReport {
public:
    /// Why the program did not come to its own end.
    struct Stop {
        Message reason;
        bool atLimit = false; ///< of Warpwalk's; otherwise the program is at fault
    };

    /// Takes one line from the runtime: see cuda/runtime/Protocol.h. The program's memory is the
    /// runtime's too, so any text may come.
    void take(const QByteArray& line);
    void addNote(const Message& message);

    /// Writes the elements of arrays with several dimensions as the source does. `extentsOf` is
    /// asked only about an array, and its kernel, that some line of a finding indexes twice.
    using Extents = std::function<std::vector<std::uint64_t>(const std::string& array,
                                                             const std::string& kernel)>;
    void shapeElements(const QString& folder, const Extents& extentsOf);

    [[nodiscard]] const QJsonArray& calls() const { return m_calls; }
    [[nodiscard]] const QJsonArray& launches() const { return m_launches; }
    /// A failed call that the program looked into and got over is only a note, like an untidy one.
    [[nodiscard]] QJsonArray findings() const;
    [[nodiscard]] QJsonArray notes() const;
    [[nodiscard]] QJsonObject toJson() const;
    /// Findings, notes and the reason for a stop, as a compiler would write them.
    [[nodiscard]] QString toText() const;

    Message::Translator translate; ///< for all its sentences
    double fractionOfLaunch = 0;   ///< that is under way
    bool onGpu = false;
    bool checked = true;
    std::optional<int> exitStatus; ///< none if it was stopped or crashed
    std::optional<Stop> stop;
    Place stoppedAt;
    QByteArray output;
    QByteArray errors;

private:
    /// A finding or a note, with its sentences apart.
    struct Remark {
        QJsonObject fields;
        Message message;
        Message fix = {};
    };

    [[nodiscard]] bool isNote(const QJsonObject& finding) const;

    QJsonArray m_calls;
    QJsonArray m_launches;
    std::map<int, Remark> m_findings;
    std::vector<Remark> m_notes;
    qint64 m_callCount = 0;
    qint64 m_launchCount = 0;
};

} // namespace ww::app
