#pragma once

#include "app/session/SavedWork.h"

#include <QObject>

namespace ww::app {

class MainWindow;

/// Takes saved work from the window's pages, and gives it back to them.
class WorkKeeper : public QObject {
    Q_OBJECT

public:
    WorkKeeper(MainWindow& window, QObject* parent);

    [[nodiscard]] SavedWork gather() const;
    /// Its kernels count as someone else's. Throws an Error, and then leaves all as it was.
    void show(SavedWork work);
    /// Ends the replay, and runs every open page again with its kernel allowed on the GPU.
    void measureAfresh();

    static QString lastStatePath();
    /// Throws Error.
    void keepLastState() const;
    /// If there is one. Throws an Error, and then has set the file aside.
    void restoreLastState();

private:
    void setUp(const SavedWork& work, MeasurementStore::Contents contents);
    void setUpPages(const SavedWork& work);

    MainWindow& m_window;
    std::unique_ptr<QObject> m_awaitingPicture; ///< its end disconnects the step's restoring
};

} // namespace ww::app
