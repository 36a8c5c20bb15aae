#pragma once

#include "app/gui/program/ProgramController.h"
#include "tests/support/WindowDriver.h"
#include "ui/pages/program/ArrayView.h"
#include "ui/pages/program/CodePanel.h"
#include "ui/pages/program/IndexPicker.h"
#include "ui/pages/program/VariablesView.h"

#include <QAction>
#include <QTextBlock>
#include <QTextBrowser>

namespace ww::test {

/// What a user can do on the Program page.
class ProgramDriver : public WindowDriver {
public:
    explicit ProgramDriver(QSize size = {1280, 720}) : WindowDriver(size) {
        window->showPage("program");
    }

    [[nodiscard]] ui::ProgramPage& page() const { return window->program().page(); }
    template <typename Widget = QWidget> Widget& part(const QString& name = {}) const {
        auto* found = page().findChild<Widget*>(name);
        if (!found) qFatal("The page has no '%s'.", qPrintable(name));
        return *found;
    }
    void await() const {
        if (!QTest::qWaitFor([&] { return !window->program().busy(); }, 300'000))
            qFatal("The page stays busy.");
        QCoreApplication::processEvents();
    }
    void open(const QString& path) const {
        window->program().files().open({path});
        await();
    }
    void push(const QString& button) const {
        QTest::mouseClick(&part(button), Qt::LeftButton);
        await();
    }
    void pick(const QString& picker, std::uint64_t rank) const {
        auto& view = part<ui::IndexPicker>(picker);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.boxOf(rank).center().toPoint());
        await();
    }
    /// Clicks the link in the paragraph that has these words.
    void follow(const QString& list, const QString& words) const {
        auto& browser = part<QTextBrowser>(list);
        QTextCursor cursor = browser.document()->find(words);
        if (cursor.isNull())
            qFatal("No '%s' in: %s", qPrintable(words), qPrintable(browser.toPlainText()));
        cursor.setPosition(cursor.position() - 1);
        browser.setTextCursor(cursor);
        QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, browser.cursorRect().center());
        await();
    }

    [[nodiscard]] ui::GutterCode& editor() const {
        return *page().code().editorOf(page().code().shownFile());
    }
    [[nodiscard]] ui::ArrayView& array(const QString& name) const {
        return part<ui::ArrayView>("array " + name);
    }
    [[nodiscard]] QString value(const QString& variable) const {
        return part<ui::VariablesView>().valueOf(variable);
    }
    [[nodiscard]] QString said(const QString& list) const {
        return part<QTextBrowser>(list).toPlainText();
    }
    /// 0 if the thread is on none.
    [[nodiscard]] int line() const {
        const std::vector<int> marked = editor().marked(ui::CodeView::Current);
        return marked.empty() ? 0 : marked.front();
    }
};

} // namespace ww::test
