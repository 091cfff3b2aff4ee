#include "model/table/TermText.h"
#include "tests/support/WindowDriver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTest>

namespace fyrd::test {

/// A scenario for four players, built with the mouse and the keyboard alone.
class CattleRaidTest : public QObject {
    Q_OBJECT

    /// The widgets of a name that can be seen, from the top down.
    template<typename Widget>
    QList<Widget *> all(const QString &name) const
    {
        QCoreApplication::processEvents();
        QList<Widget *> found = m_fyrd->window.findChildren<Widget *>();
        found.removeIf([&](const Widget *widget) { return widget->accessibleName() != name || !widget->isVisible(); });
        std::ranges::sort(found, {}, [](const Widget *widget) { return widget->mapToGlobal(QPoint()).y(); });
        return found;
    }

    /// Picks with the mouse, since the arrow keys would apply each choice on the way.
    void choose(const QString &name, const QString &text, qsizetype index = -1) const
    {
        const QList<QComboBox *> combos = all<QComboBox>(name);
        QComboBox *combo = combos.at(index < 0 ? combos.size() - 1 : index);
        QVERIFY2(combo->findText(text) >= 0, qPrintable(text));
        combo->showPopup();
        combo->view()->setCurrentIndex(combo->model()->index(combo->findText(text), 0));
        QTest::keyClick(combo->view(), Qt::Key_Return);
    }

    template<typename Widget>
    void type(const QString &name, const QString &text, qsizetype index = -1) const
    {
        const QList<Widget *> fields = all<Widget>(name);
        WindowDriver::typeInto(fields.at(index < 0 ? fields.size() - 1 : index), text);
    }

    void startNew(const QString &battle, const QString &box = {}) const
    {
        m_fyrd->expectDialog([&](QWidget *dialog) {
            WindowDriver::clickRow(dialog->findChild<QListWidget *>(), battle);
            if (!box.isEmpty())
                m_fyrd->clickButton(box, dialog);
            WindowDriver::typeInto(WindowDriver::find<QDoubleSpinBox>("Budget a side", dialog), "1400");
        });
        m_fyrd->press(QKeySequence::New);
    }

    void layTheTable() const
    {
        m_fyrd->showTab("Properties");
        m_fyrd->drop("Building", {45, 42});
        type<QLineEdit>("Label", "The Hall");
        for (const auto &[name, x] : {std::pair("West Village", 11.0), {"East Village", 79.0}}) {
            m_fyrd->drop("Zone", {x, 29});
            type<QLineEdit>("Name", name);
        }
        for (const QPointF place : {QPointF(22, 52), {45, 56}, {68, 52}}) {
            m_fyrd->drop("Cattle", place);
            choose("Taken by", "The attacker");
        }
        for (const double x : {20, 32, 44, 56, 68})
            m_fyrd->drop("Aulue", {x, 6});
        for (const double x : {22, 36, 56, 68})
            m_fyrd->drop("Gebur", {x, 84});
    }

    void shareAmongFour() const
    {
        for (const QPointF leader : {QPointF(20, 6), {44, 6}, {22, 84}, {56, 84}}) {
            m_fyrd->click(leader);
            m_fyrd->clickButton("Add a ");
            choose("Hero 1", "Chieftain");
        }
        m_fyrd->press(Qt::CTRL | Qt::Key_4);
        for (const char *tab : {"For the attacker", "For the defender"}) {
            m_fyrd->showTab(tab);
            m_fyrd->clickButton("Share Among Players");
        }
        type<QLineEdit>("Command's name", "The Villagers");
    }

    void setTheGoals() const
    {
        m_fyrd->press(Qt::CTRL | Qt::Key_3);
        m_fyrd->clickButton("Add a Goal");
        type<QDoubleSpinBox>("Points", "2");

        m_fyrd->clickButton("Add a Goal");
        choose("Side", "The attacker");
        choose("Goal", "by a task at");
        choose("Place", "The Hall");
        type<QDoubleSpinBox>("Points", "3");
        type<QLineEdit>("Goal's name", "Burn the hall");

        m_fyrd->clickButton("Add a Goal");
        choose("Goal", "for each unit destroyed");
        type<QDoubleSpinBox>("Margin", "3");
        choose("Otherwise", "the defender wins");
    }

    void raiseTheHueAndCry() const
    {
        m_fyrd->showTab("Reserves");
        for (const auto &[unit, village] : {std::pair("Aulue (D4)", "West Village"), {"Aulue (D5)", "East Village"}}) {
            WindowDriver::tick(all<QPushButton>("Defender's reserves").first()->menu(), unit);
            choose("At", village);
            choose("Waits for", "Burn the hall");
        }
    }

    std::unique_ptr<WindowDriver> m_fyrd;

private slots:
    void init() { m_fyrd = std::make_unique<WindowDriver>(); }
    void cleanup() { m_fyrd.reset(); }

    void aCattleRaidForFourNeedsNoProse()
    {
        startNew("Your own scenario");
        layTheTable();
        shareAmongFour();
        setTheGoals();
        raiseTheHueAndCry();

        const Scenario scenario = m_fyrd->scenario();
        QCOMPARE(brokenRules(scenario), QStringList());
        QCOMPARE(scenario.force(Role::Defender)->commands.last().title(), "The Villagers");
        QCOMPARE(scenario.force(Role::Attacker)->unitsOf(1).size(), 2);
        QCOMPARE(scenario.victory + scenario.specialRules, QString());

        const QString terms = termsOfBattle(Table(game(), scenario), LengthUnit::Centimetre).remove(u'\\');
        for (const char *sentence :
             {"The attacker scores 2 points for each token that it brings to the south edge.",
              "**Burn the hall.** The attacker scores 3 points when one of its units spends an activation at The Hall",
              "at The Hall, and rolls 4+.", "The defender scores 1 point for each enemy unit that it destroys.",
              "a side that leads by 3 points or more wins. Otherwise the defender wins.",
              "only the attacker may take it. Its carrier moves 4 cm at most",
              "The defender brings on Aulue (D5) in East Village, in the turn after “Burn the hall” is met."})
            FYRD_VERIFY_CONTAINS(terms, sentence);
    }

    void aMissionIsPickedByItsPictureAndTakesTheOpenWarbands()
    {
        const Scenario before = m_fyrd->scenario();
        startNew("Escort", "Bring the warbands");
        const Scenario &scenario = m_fyrd->scenario();
        QCOMPARE(scenario.title, "Escort");
        QCOMPARE(scenario.force(Role::Defender)->units.size(), before.force(Role::Defender)->units.size());
        QCOMPARE(scenario.unit(scenario.markers.first().carriedBy)->heroes.first().kind, "chieftain");
    }
};

FYRD_SUITE(CattleRaidTest);

} // namespace fyrd::test

#include "CattleRaidTest.moc"
