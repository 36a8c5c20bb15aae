#pragma once

#include "app/gui/Worker.h"

#include <QJsonObject>
#include <QPointer>

namespace ww::ui {
class LessonForm;
}

namespace ww::app {

class MainWindow;

/// Makes a lesson of the window's views. Its file is written after every change.
class LessonMaker : public QObject {
    Q_OBJECT

public:
    LessonMaker(MainWindow& window, QObject* parent);

    void askForNew();
    void askForExisting();
    /// Opens the form on a lesson that is to be kept in that file.
    void edit(const QString& path, const QJsonObject& lesson);

private:
    void addView();
    void askForReference();
    void save(bool thenTry);
    void showFault(const Error& error);

    MainWindow& m_window;
    QPointer<ui::LessonForm> m_form;
    QString m_path;
    std::shared_ptr<std::mutex> m_writing = std::make_shared<std::mutex>();
    Worker m_writer{this};
};

} // namespace ww::app
