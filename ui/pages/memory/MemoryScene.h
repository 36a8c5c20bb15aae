#pragma once

#include "cuda/topics/MemoryResults.h"
#include "ui/pages/topic/Scene.h"

namespace ww::ui {

/// What the Memory page's scenes share. Each has the name of its source and of its experiment.
class MemoryScene : public Scene {
    Q_OBJECT

public:
    using Scene::Scene;

    [[nodiscard]] Source source() const override;

protected:
    /// Adds a panel to the stage. Its note will say where the readings come from.
    Panel* addMeasuredPanel(const QString& title, QWidget* view, int stretch);
    void showOrigin(const QString& origin);
    /// A list of numbers for the setting `name`.
    void addCounts(const char* name, const QString& title, std::span<const int> counts);
    /// The setting "memory": pinned or pageable.
    void addMemoryChoice();
    [[nodiscard]] HostMemory chosenMemory() const;

    /// From the first line that holds a phrase, `count` lines.
    [[nodiscard]] std::vector<int> linesFrom(const QString& phrase, int count = 1) const;
    /// "64 MiB"
    static QString bytesText(double bytes);
    /// "6.5", with no sign of times
    static QString ratioText(double ratio);
    /// "2^12" for 4096
    static QString powerText(unsigned value);

private:
    std::vector<Panel*> m_measured;
};

} // namespace ww::ui
