#include "model/base/Files.h"
#include "model/battle/JsonChanges.h"
#include "model/battle/SavedBattle.h"
#include "tests/support/Player.h"
#include "tests/support/Skirmish.h"

#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace fyrd::test {

/// A battle's file: what it keeps, and how it outlives the rules.
class JournalTest : public QObject {
    Q_OBJECT

    static inline const Seating byHand{.typesDice = {true, true}, .asksMinorChoices = true};

    QString path(const QString &name = "battle.fyrd") const { return m_folder->filePath(name); }
    QJsonObject stored() const { return QJsonDocument::fromJson(readFile(path()).value()).object(); }
    QByteArray install(const QString &frozen) const
    {
        const QByteArray bytes = readFile(dataPath("formats/" + frozen + ".fyrd")).value();
        mustWork(writeFile(path(), bytes));
        return bytes;
    }

    /// The games, with conscripts that have this movement and Defence. The book gives them 5 and 3.
    std::unique_ptr<Systems> withConscripts(int movement, int defence) const
    {
        writeHouseRule(path("rules/brytenwalda/troops.json"),
                       QString("{'tiers': [{'id': 'conscript', 'name': 'Conscript', 'movement': %1, 'combat': 2, "
                               "'defence': %2, 'quality': 4, 'price': 30}]}")
                           .arg(movement)
                           .arg(defence)
                           .toUtf8());
        return std::make_unique<Systems>(path("rules"));
    }

    static Scenario duel() { return openTable({unitAt("a", "gebur", {30, 40})}, {unitAt("d", "gebur", {30, 30})}); }

    static double reachOf(const Referee &now, const ItemId &unit)
    {
        return now.plansFor({unit, "march-on", QPointF(30, 59)}).first().path.value().length();
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void itResumesAtEveryPointAndCanStillBeUndone()
    {
        SavedBattle battle(systems(), path());
        Scenario scenario = shipped("loot-and-plunder");
        scenario.board.unit = LengthUnit::Inch;
        FYRD_VERIFY_OK(battle.begin(scenario, byHand));
        LiveBattle &live = *battle.live();
        QRandomGenerator chance(5);
        for (int step = 0; step < 60; ++step) {
            const Scenario before = battle.table();
            const QString asked = live.now().question().text;
            FYRD_VERIFY_OK(live.answer(anyReply(live, chance)));
            const QByteArray bytes = readFile(path()).value();
            mustWork(writeFile(path("copy.fyrd"), bytes));
            SavedBattle restarted(systems(), path("copy.fyrd"));
            FYRD_VERIFY_OK(restarted.resume());
            QCOMPARE(readFile(path("copy.fyrd")).value(), bytes);
            QCOMPARE(restarted.live()->now().question().text, live.now().question().text);
            QCOMPARE(linesOf(restarted.live()->account()), linesOf(live.account()));
            restarted.undoStack().undo();
            QVERIFY(looksTheSame(restarted.table(), before));
            QCOMPARE(restarted.live()->now().question().text, asked);
        }
    }

    void whoRollsAndWhoWonAreKept()
    {
        for (const ByRole<bool> rollers : {ByRole<bool>{false, false}, {true, false}, {false, true}, {true, true}}) {
            mustWork(SavedBattle(systems(), path()).begin(duel(), Seating{.typesDice = rollers}));
            SavedBattle battle(systems(), path());
            FYRD_VERIFY_OK(battle.resume());
            QVERIFY(battle.live()->seating().typesDice == rollers);
            FYRD_VERIFY_OK(battle.end());
        }
        for (const std::optional<Role> winner : {std::optional(Role::Defender), std::optional<Role>()}) {
            SavedBattle battle(systems(), path());
            FYRD_VERIFY_OK(battle.begin(duel(), std::nullopt));
            const FinishedBattle kept
                = FinishedBattle::read(systems(), battle.end(Conclusion{winner, EndReason::Objective})->path).value();
            QCOMPARE(kept.epilogue.conclusion.value().winner, winner);
        }
    }

    void aBattleCanBeEndedAtAnyPoint()
    {
        QRandomGenerator chance(9);
        for (int steps = 0; steps < 40; steps += 3) {
            SavedBattle battle(systems(), path());
            FYRD_VERIFY_OK(battle.begin(playable().last(), byHand));
            for (int step = 0; step < steps; ++step)
                FYRD_VERIFY_OK(battle.live()->answer(anyReply(*battle.live(), chance)));
            const Result<FinishedBattle> finished = battle.end();
            FYRD_VERIFY_OK(finished);
            QCOMPARE(finished->told.account.events.last().kind, EventKind::End);
            FYRD_VERIFY_OK(battle.reopen(*finished));
            QVERIFY(battle.isRefereed());
            QCOMPARE(battle.live()->now().standing().conclusion, finished->epilogue.conclusion);
        }
    }

    void thePastStandsUnderAnyRules()
    {
        QList<Scenario> tables;
        QList<QStringList> logs;
        {
            SavedBattle battle(systems(), path());
            FYRD_VERIFY_OK(battle.begin(shipped("ford"), byHand));
            QRandomGenerator chance(2);
            for (int step = 0; step <= 150; ++step) {
                if (step > 0)
                    FYRD_VERIFY_OK(battle.live()->answer(anyReply(*battle.live(), chance)));
                tables << battle.table();
                logs << linesOf(battle.live()->account());
            }
        }
        const QByteArray before = readFile(path()).value();
        const auto changed = withConscripts(1, 5);
        SavedBattle battle(*changed, path());
        const QSignalSpy told(&battle, &SavedBattle::resumedWithChange);
        FYRD_VERIFY_OK(battle.resume());
        QCOMPARE(told.size(), 1);
        QCOMPARE(readFile(path()).value(), before);
        for (qsizetype step = tables.size() - 1; step >= 0; --step, battle.undoStack().undo()) {
            QVERIFY(looksTheSame(battle.table(), tables[step]));
            QCOMPARE(linesOf(battle.live()->account()), logs[step]);
        }
    }

    void newRulesApplyFromTheNextActivation()
    {
        {
            SavedBattle battle(systems(), path());
            FYRD_VERIFY_OK(battle.begin(duel(), byHand));
            LiveBattle &live = *battle.live();
            QCOMPARE(qRound(reachOf(live.now(), "a")), 10);
            FYRD_VERIFY_OK(live.answer(live.now().plansFor({.unit = "a", .target = "d"}).first().reply));
        }
        // The charge is out of reach under these rules, and its blows would be easier to bear.
        const auto changed = withConscripts(2, 4);
        SavedBattle battle(*changed, path());
        FYRD_VERIFY_OK(battle.resume());
        LiveBattle &live = *battle.live();
        for (const Reply &reply : QList<Reply>{Chosen{"stand"}, Rolled{{4}}, Rolled{{3}}})
            FYRD_VERIFY_OK(live.answer(reply));
        FYRD_VERIFY_CONTAINS(live.now().question().text, "failed on more than 3");
        for (QRandomGenerator chance(1); !live.now().takesAmendments();)
            FYRD_VERIFY_OK(live.answer(anyReply(live, chance)));
        QCOMPARE(live.now().snapshot().rules.value("gebur").toObject().value("defence"), 4);
        battle.undoStack().setIndex(0);
        QCOMPARE(qRound(reachOf(live.now(), "a")), 4);
    }

    void anActivationThatTheEngineNoLongerFollowsEndsWhereItStands()
    {
        Scenario table;
        {
            SavedBattle battle(systems(), path());
            FYRD_VERIFY_OK(battle.begin(duel(), byHand));
            LiveBattle &live = *battle.live();
            FYRD_VERIFY_OK(live.answer(live.now().plansFor({.unit = "a", .target = "d"}).first().reply));
            FYRD_VERIFY_OK(live.answer(Chosen{"stand"}));
            table = battle.table();
        }
        mustWork(writeFile(path(), readFile(path()).value().replace("\"stand\"", "\"kneel\"")));
        SavedBattle battle(systems(), path());
        FYRD_VERIFY_OK(battle.resume());
        QCOMPARE(battle.table().unit("a")->position, table.unit("a")->position);
        QCOMPARE(battle.live()->now().standing().melees.size(), 1);
        FYRD_VERIFY_CONTAINS(linesOf(battle.live()->account()).join(u'\n'), "ended here");
    }

    void theRulingsInForceAreWritten()
    {
        SavedBattle battle(systems(), path());
        FYRD_VERIFY_OK(battle.begin(duel(), byHand));
        QCOMPARE(stored()["rulings"].toObject().value("meleeStat"), "combat");
        QCOMPARE(stored()["rulings"].toObject().size(), game().catalogue().switches.size());
    }

    void goingOnWithoutTheRefereeIsAStep()
    {
        install("journal-1-arriving");
        SavedBattle battle(systems(), path());
        FYRD_VERIFY_OK(battle.resume());
        const QStringList log = linesOf(battle.live()->account());
        battle.dismissReferee();
        QVERIFY(!battle.isRefereed());
        FYRD_VERIFY_OK(battle.reopen(battle.end().value()));
        QCOMPARE(linesOf(battle.live()->account()).first(log.size()), log);
        battle.undoStack().undo();
        QVERIFY(battle.isRefereed());
        QCOMPARE(linesOf(battle.live()->account()), log);
    }

    void aFrozenJournalOpensWhole_data()
    {
        QTest::addColumn<QString>("frozen");
        for (const QString &file : QDir(dataPath("formats")).entryList({"journal-*.fyrd"}))
            QTest::newRow(qPrintable(file)) << file.chopped(5);
    }

    /// The house rules are not those that it was saved under.
    void aFrozenJournalOpensWhole()
    {
        QFETCH(const QString, frozen);
        install(frozen);
        const BattleFile file = BattleFile::read(systems(), path()).value();
        const Journal old = file.journal.value().value();
        const auto changed = withConscripts(4, 4);
        SavedBattle battle(*changed, path());
        FYRD_VERIFY_OK(battle.resume());
        QVERIFY(looksTheSame(file.table, battle.table()));
        QCOMPARE(battle.isRefereed(),
                 old.isFirstVersion ? old.seating.has_value() : file.table.battle->notes.has_value());
        QCOMPARE(battle.live()->journal().seating, old.seating);
        // Taking up a counted battle drops the step that ended it.
        const int dropped = !old.isFirstVersion && old.epilogue.endedAt.isValid() && !battle.isRefereed() ? 1 : 0;
        QCOMPARE(battle.live()->journal().present(), old.present() - dropped);
        QCOMPARE(battle.live()->journal().steps().size(), old.steps().size() - dropped);
        // These two were fought under earlier rulings, and no longer replay.
        if (frozen == "journal-1-in-melee" || frozen == "journal-1-refereed") {
            QCOMPARE(battle.undoStack().count(), 0);
            return;
        }
        QCOMPARE(battle.undoStack().index(), old.present() - dropped);
        QCOMPARE(stored()["journal"].toObject().value("version"), Journal::version);
    }

    void aJournalThatNoLongerReplaysGoesOnWithItsReferee_data()
    {
        QTest::addColumn<QString>("frozen");
        for (const char *name : {"arriving", "deploying", "in-campaign", "in-melee", "refereed", "relic-undone"})
            QTest::newRow(name) << QString("journal-1-") + name;
    }

    void aJournalThatNoLongerReplaysGoesOnWithItsReferee()
    {
        QFETCH(const QString, frozen);
        const QByteArray whole = install(frozen);
        BattleStanding standing;
        Question question;
        {
            SavedBattle replayed(systems(), path());
            FYRD_VERIFY_OK(replayed.resume());
            standing = replayed.live()->now().standing();
            question = replayed.live()->now().question();
        }
        // No engine takes the battle's first reply.
        const QByteArray broken
            = QByteArray(whole).replace("\"replies\":[", R"("replies":[{"says":"choice","choice":"?"},)");
        mustWork(writeFile(path(), broken));
        const BattleFile file = BattleFile::read(systems(), path()).value();
        const Journal old = file.journal.value().value();

        SavedBattle battle(systems(), path());
        const QSignalSpy told(&battle, &SavedBattle::resumedWithChange);
        FYRD_VERIFY_OK(battle.resume());
        LiveBattle &live = *battle.live();
        QCOMPARE(told.size(), 1);
        QVERIFY(battle.isRefereed());
        QCOMPARE(live.journal().seating, old.seating);
        QCOMPARE(live.journal().steps().size(), old.steps().size());
        QVERIFY(looksTheSame(file.table, battle.table()));
        QCOMPARE(readFile(path()).value(), broken);
        QCOMPARE(live.now().standing().conclusion, standing.conclusion);
        QCOMPARE(live.now().standing().remarks, standing.remarks);
        QVERIFY(!frozen.endsWith("in-melee") || !standing.melees.isEmpty());
        if (question.kind != Question::Kind::Dice)
            QCOMPARE(live.now().question().text, question.text);

        QRandomGenerator chance(4);
        for (int step = 0; step < 20; ++step) {
            QVERIFY(QTest::qWaitFor([&] { return !live.isThinking(); }, 60'000));
            FYRD_VERIFY_OK(live.answer(anyReply(live, chance)));
        }
        FYRD_VERIFY_OK(battle.reopen(battle.end().value()));
        for (int step = 0; step < old.present(); ++step)
            QVERIFY(battle.live()->journal().steps()[step].replies == old.steps()[step].replies);
    }

    void takingItUpAndEndingItAgainLosesNothing()
    {
        mustWork(writeFile(path("kept.fyrd"), readFile(dataPath("formats/journal-1-in-campaign.fyrd")).value()));
        const auto changed = withConscripts(5, 4);
        const FinishedBattle before = FinishedBattle::read(*changed, path("kept.fyrd")).value();
        SavedBattle battle(*changed, path());
        FYRD_VERIFY_OK(battle.reopen(before));
        QCOMPARE(battle.live()->journal().steps().size(), 68);
        const FinishedBattle after = battle.end().value();
        QCOMPARE(linesOf(after.told.account), linesOf(before.told.account));
        QCOMPARE(after.epilogue.conclusion, before.epilogue.conclusion);
        QVERIFY(after.epilogue.hasAftermath);
    }

    void aJournalThatCannotBeReadLeavesTheTableAndIsKept()
    {
        const QByteArray broken = install("journal-1-refereed").replace(R"("says":"order")", R"("says":"fly")");
        mustWork(writeFile(path(), broken));
        SavedBattle battle(systems(), path());
        const QSignalSpy told(&battle, &SavedBattle::resumedWithChange);
        FYRD_VERIFY_OK(battle.resume());
        FYRD_VERIFY_CONTAINS(told.value(0).value(1).toString(), "says");
        QVERIFY(battle.isOn() && !battle.isRefereed());
        QCOMPARE(readFile(path("battle.fyrd.old")).value(), broken);
    }

    void changesRestoreAnyScenario()
    {
        const QList<Scenario> all = playable();
        for (const Scenario &before : all) {
            for (const Scenario &next : all)
                QCOMPARE(withChanges(jsonOf(before), changesBetween(jsonOf(before), jsonOf(next))), jsonOf(next));
        }
    }
};

FYRD_SUITE(JournalTest);

} // namespace fyrd::test

#include "JournalTest.moc"
