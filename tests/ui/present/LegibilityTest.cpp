#include "tests/ui/present/DrawnText.h"
#include "tests/ui/present/Hall.h"
#include "ui/views/Canvas.h"

#include <QAbstractScrollArea>
#include <QTabBar>

#include <cmath>
#include <set>

using namespace ww;
using test::Hall;
using ui::Theme;

namespace {

using Light = std::array<double, 3>; ///< linear red, green and blue

struct Eye {
    const char* name;
    std::array<Light, 3> mixing;
    double glare = 0; ///< the share of white that the room adds
};

// The matrices are those of Machado, Oliveira and Fernandes (2009), at full severity.
constexpr std::array<Light, 3> unmixed{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
constexpr std::array<Eye, 5> eyes{{
    {"usual sight", unmixed},
    {"protanopia",
     {{{0.152286, 1.052583, -0.204868},
       {0.114503, 0.786281, 0.099216},
       {-0.003882, -0.048116, 1.051998}}}},
    {"deuteranopia",
     {{{0.367322, 0.860646, -0.227968},
       {0.280085, 0.672501, 0.047413},
       {-0.011820, 0.042940, 0.968881}}}},
    {"tritanopia",
     {{{1.255528, -0.076749, -0.178779},
       {-0.078411, 0.930809, 0.147602},
       {0.004733, 0.691367, 0.303900}}}},
    {"a washed-out projector", unmixed, 0.25},
}};

double dot(const Light& a, const Light& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

/// CIELAB under D65.
Light seen(const QColor& colour, const Eye& eye) {
    const auto linear = [](double c) {
        return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    };
    const Light shown{linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())};
    Light light{};
    for (std::size_t i = 0; i < light.size(); ++i)
        light[i] = std::lerp(std::clamp(dot(eye.mixing[i], shown), 0.0, 1.0), 1.0, eye.glare);
    const auto bent = [](double t) { return t > 0.008856 ? std::cbrt(t) : 7.787 * t + 16.0 / 116; };
    const double x = bent(dot({0.4124, 0.3576, 0.1805}, light) / 0.9505);
    const double y = bent(dot({0.2126, 0.7152, 0.0722}, light));
    const double z = bent(dot({0.0193, 0.1192, 0.9505}, light) / 1.089);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

double apart(const QColor& one, const QColor& other, const Eye& eye) {
    const Light a = seen(one, eye);
    const Light b = seen(other, eye);
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/// One line for each kind of fault, with the first place where it was seen.
class Faults {
public:
    void add(const QString& kind, const QString& where) {
        if (m_kinds.insert(kind).second) qWarning("%s: %s", qPrintable(kind), qPrintable(where));
    }
    [[nodiscard]] std::size_t count() const { return m_kinds.size(); }

private:
    std::set<QString> m_kinds;
};

using Inspection = std::function<void(const QString& where)>;

/// At the start, in the midst of a step, and at the end.
void atSomeSteps(const Hall& hall, const QString& where, const Inspection& inspect) {
    QVERIFY(hall.rest());
    ui::Playhead& playhead = hall.window->current().page().playhead();
    const double steps = playhead.steps();
    for (const double position :
         std::set{std::min(1.0, steps), std::min(steps, std::floor(steps / 2) + 0.3), steps}) {
        playhead.seek(position);
        QVERIFY(hall.rest());
        inspect(QString("%1 at %2").arg(where).arg(position));
    }
}

void onEveryPage(const Hall& hall, const Inspection& inspect) {
    for (const QString& name : hall.window->pageNames()) {
        hall.window->showPage(name);
        auto* scenes = hall.window->current().page().findChild<QTabBar*>("scenes");
        for (int scene = 0; scene < (scenes ? scenes->count() : 1); ++scene) {
            if (scenes) scenes->setCurrentIndex(scene);
            atSomeSteps(hall, scenes ? name + '/' + scenes->tabText(scene) : name, inspect);
        }
    }
}

void checkContrast(const std::vector<test::DrawnText>& texts, const QString& where,
                   Faults& faults) {
    for (const test::DrawnText& text : texts)
        if (const double ratio = ui::contrast(text.ink, text.background); ratio < 4.5)
            faults.add(
                QString("%1, %2 on %3").arg(text.widget, text.ink.name(), text.background.name()),
                QString("%1:1 for '%2' in %3").arg(ratio, 0, 'f', 1).arg(text.words, where));
}

} // namespace

class LegibilityTest : public QObject {
    Q_OBJECT

    /// Size and captions, in a window that is presented.
    static Inspection inHall(const Hall& hall, int least, Faults& faults) {
        return [&hall, &faults, least](const QString& where) {
            const auto texts = test::textsDrawnBy(*hall.window);
            if (texts.size() < 5) faults.add("next to no text", where);
            for (const test::DrawnText& text : texts)
                if (text.pixels < least)
                    faults.add(QString("%1, %2 px").arg(text.widget).arg(text.pixels),
                               QString("'%1' in %2").arg(text.words, where));
            checkContrast(texts, where, faults);
            for (const QLabel* caption : hall.window->findChildren<QLabel*>("narration"))
                if (caption->isVisible() && caption->visibleRegion().boundingRect().height() <
                                                caption->QLabel::heightForWidth(caption->width()))
                    faults.add("a cut caption in " + where, caption->text());
        };
    }

private slots:
    void contrastIsWcags() {
        QCOMPARE(qRound(ui::contrast(Qt::black, Qt::white)), 21);
        // The palest grey that passes on white, and the next one.
        QVERIFY(ui::contrast(0x767676, Qt::white) > 4.5);
        QVERIFY(ui::contrast(0x777777, Qt::white) < 4.5);
    }

    void theRecorderSeesSmallPaleText() {
        ui::applyTheme(Theme::Mode::Light, 1, false);
        QLabel label("small");
        label.setStyleSheet("font-size: 9px; color: #aaaaaa; background: #ffff00");
        label.show();
        const auto texts = test::textsDrawnBy(label);
        QCOMPARE(texts.size(), 1U);
        QCOMPARE(texts[0].pixels, 9);
        QCOMPARE(texts[0].ink, QColor(0xaaaaaa));
        QCOMPARE(texts[0].background, QColor(0xffff00));
    }

    void everyPagePresentsLarge() {
        const Hall hall({1920, 1080});
        hall.present();
        Faults faults;
        onEveryPage(hall, inHall(hall, 24, faults));
        QCOMPARE(faults.count(), 0U);
    }

    void everyBlockPresentsLarge_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("least");
        QTest::newRow("1080p") << QSize(1920, 1080) << 24;
        QTest::newRow("XGA") << QSize(1024, 768) << 17;
        QTest::newRow("4K") << QSize(3840, 2160) << 48;
    }
    void everyBlockPresentsLarge() {
        QFETCH(const QSize, size);
        QFETCH(const int, least);
        const Hall hall(size);
        hall.present();
        Faults faults;
        const Inspection inspect = inHall(hall, least, faults);
        for (const Settings& settings :
             std::vector<Settings>{{{"variant", "divergent"}, {"block", "256"}},
                                   {{"variant", "shuffle"}, {"block", "1024"}, {"n", "4096"}},
                                   {{"device", "toy"}, {"block", "16"}, {"n", "16"}},
                                   {}}) {
            QVERIFY(hall.open(settings));
            atSomeSteps(hall, hall.text("headLaunch"), inspect);
        }
        hall.playhead().showStep(2);
        for (const Qt::Key key :
             {Qt::Key_D, Qt::Key_D, Qt::Key_D, Qt::Key_S, Qt::Key_C, Qt::Key_Question}) {
            hall.press(key);
            QVERIFY(hall.rest());
            inspect("after " + QKeySequence(key).toString());
        }
        QCOMPARE(hall.window->size(), size);
        QCOMPARE(faults.count(), 0U);
    }

    void everyPageHasContrastAndNames() {
        const Hall hall;
        Faults faults;
        int views = 0;
        onEveryPage(hall, [&](const QString& where) {
            for (const QWidget* view : hall.window->findChildren<QWidget*>()) {
                const bool custom = dynamic_cast<const ui::Canvas*>(view) ||
                                    view->inherits("QCustomPlot") ||
                                    (qobject_cast<const QAbstractScrollArea*>(view) &&
                                     QString(view->metaObject()->className()).startsWith("ww::"));
                if (!custom || !view->isVisible()) continue;
                ++views;
                // A plot may be named by the chart that wraps it.
                if (view->inherits("QCustomPlot") && view->accessibleName().isEmpty())
                    view = view->parentWidget();
                if (view->accessibleName().isEmpty() || view->accessibleDescription().isEmpty())
                    faults.add(QString("%1 '%2' lacks a name or a description")
                                   .arg(view->metaObject()->className(), view->accessibleName()),
                               where);
            }
            checkContrast(test::textsDrawnBy(*hall.window), where, faults);
        });
        ui::applyTheme(Theme::Mode::Dark);
        onEveryPage(hall, [&](const QString& where) {
            checkContrast(test::textsDrawnBy(*hall.window), "dark " + where, faults);
        });
        QVERIFY(views > 20);
        QCOMPARE(faults.count(), 0U);
    }

    /// Also those that only a fault, a selection or the pointer brings together.
    void inksReadOnFills() {
        for (const auto mode : {Theme::Mode::Light, Theme::Mode::Dark}) {
            ui::applyTheme(mode);
            const Theme& t = ui::theme();
            std::vector<std::pair<QColor, QColor>> pairs{{t.onAccent, t.accent},
                                                         {t.onAccent, t.conflict},
                                                         {t.onWaiting, t.waiting},
                                                         {t.text, t.accentSoft}};
            for (const QColor& ink :
                 {t.text, t.muted, t.faint, t.accent, t.conflict, t.atomic, t.good, t.bad})
                for (const QColor& fill : {t.window, t.panel, t.accentWash, t.accentFill, t.idle,
                                           t.highlight, t.badFill})
                    pairs.emplace_back(ink, fill);
            for (const auto& [ink, fill] : pairs)
                QVERIFY2(ui::contrast(ink, fill) >= 4.5,
                         qPrintable(ink.name() + " on " + fill.name()));
        }
    }

    void coloursStayApart() {
        constexpr double least = 12; // about 2.3 is just noticeable
        // The simulation can fail a pair: a red and a green that a deuteranope confuses.
        QVERIFY(apart(0xc86432, 0x7d9132, eyes[0]) > 40 &&
                apart(0xc86432, 0x7d9132, eyes[2]) < least);
        for (const auto mode : {Theme::Mode::Light, Theme::Mode::Dark}) {
            ui::applyTheme(mode);
            const Theme& t = ui::theme();
            const std::vector<std::vector<QColor>> families{
                {t.series.begin(), t.series.end()},
                {t.accent, t.accentSoft, t.waiting, t.idle},
                {t.accent, t.conflict}};
            for (const auto& family : families)
                for (auto one = family.begin(); one != family.end(); ++one)
                    for (auto other = family.begin(); other != one; ++other)
                        for (const Eye& eye : eyes)
                            QVERIFY2(apart(*one, *other, eye) >= least,
                                     qPrintable(one->name() + " and " + other->name() + ", " +
                                                eye.name));
        }
    }
};

QTEST_MAIN(LegibilityTest)
#include "LegibilityTest.moc"
