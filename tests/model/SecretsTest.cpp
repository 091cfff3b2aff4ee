#include "model/base/Files.h"
#include "model/battle/LiveBattle.h"
#include "model/battle/report/Secrets.h"
#include "tests/support/Skirmish.h"

#include <QTemporaryDir>
#include <QTest>

namespace fyrd::test {

/// No export, report or commander knows more than its side may.
class SecretsTest : public QObject {
    Q_OBJECT

    static QString fileOf(const QString &name) { return dataPath("secrets/" + name + ".fyrd"); }
    static Scenario scenarioOfFile(const QString &name) { return systems().openScenario(fileOf(name)).value(); }

    QString textOfExport(const QStringList &arguments, const QString &name, QString *errors = nullptr) const
    {
        const QString path = m_folder.filePath(name);
        const Run done = runFyrd(arguments + QStringList{"-o", path});
        if (errors)
            *errors = done.errors;
        return name.endsWith(".pdf") ? run("pdftotext", {path, "-"}).output.simplified()
                                     : textOf(readFile(path).value());
    }

    /// What the attacker's units do, up to the first event that shows it a secret.
    static QStringList attackersPlay(const Scenario &scenario, CommanderKind commander, quint64 seed)
    {
        BattleAccount account = preparedFor(scenario)->match({commander, CommanderKind::Hold}, {})->tell(seed);
        const auto revelation = std::ranges::find_if(account.events, [](const ToldEvent &event) {
            return event.reveals || event.how == MoveKind::Arrive || event.turn > 3;
        });
        account.events.erase(revelation, account.events.end());
        return linesOf(account);
    }

    QTemporaryDir m_folder;

private slots:
    void anExportHoldsNoSecretUnlessAsked_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("name");
        const QString file = fileOf("secrets");
        QTest::newRow("page") << QStringList{"export", file} << "out.html";
        QTest::newRow("map") << QStringList{"export", file} << "out.svg";
        for (const char *layout : {"booklet", "sheet"})
            QTest::newRow(layout) << QStringList{"export", file, "--layout", layout} << "out.pdf";
        // In this battle the secret reserve never comes on, which would show it to everyone.
        QTest::newRow("report") << QStringList{"battle", file, "--seed", "1"} << "out.pdf";
    }

    void anExportHoldsNoSecretUnlessAsked()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, name);
        QString errors;
        const QString text = textOfExport(arguments, name, &errors);
        for (const char *secret : {"QDBRIEF", "QABRIEF", "QARESERVE", "QAHERO", "QATROOP", "QAEFFECT", "QAZONE",
                                   "QUMPIRE", "QDMARK", "QAARROW", "cowherd", "of 1400"})
            QVERIFY2(!text.contains(secret, Qt::CaseInsensitive), secret);
        QVERIFY(text.contains("the players' copy") || text.contains("the players&#39; copy")
                || text.contains("the players&apos; copy"));
        QCOMPARE(errors.count("--for umpire"), 1);

        const QString umpires = textOfExport(arguments + QStringList{"--for", "umpire"}, name, &errors);
        QVERIFY(umpires.contains("QDMARK") || umpires.contains("QUMPIRE"));
        QVERIFY(!errors.contains("--for umpire"));
    }

    void nothingIsSaidWhenNothingIsLeftOut()
    {
        QString errors;
        textOfExport({"export", dataPath("placement/legal.fyrd")}, "out.svg", &errors);
        QCOMPARE(errors, "");
    }

    void aCopyIsTheSameWhateverIsKeptFromIt()
    {
        Scenario plain = scenarioOfFile("secrets");
        Scenario other = plain;
        other.unit("a5")->models = 12;
        other.force(Role::Attacker)->budget = 3000;
        other.goals << Goal{.id = "hunt", .role = Role::Defender, .kind = Goal::Kind::Destroy, .target = "a5"};
        for (const std::optional<Role> reader : {std::optional<Role>(), std::optional(Role::Defender)})
            QVERIFY(Table(game(), plain).seenBy(reader).scenario == Table(game(), other).seenBy(reader).scenario);
    }

    void aSecretChangesNoneOfTheOtherSidesDecisions()
    {
        const Scenario relic = scenarioOfFile("secret-relic");
        Scenario bare = relic;
        bare.markers.clear();
        QList<Scenario> others{relic, relic, bare, bare};
        others[1].markers.first().position = {58, 58};
        others[2].force(Role::Defender)->secretReserves = others[3].force(Role::Defender)->secretReserves = true;
        others[2].force(Role::Defender)->units
            << Unit{.id = "r", .troop = "marca", .models = 12, .arrives = Arrival{.turn = 4, .edges = {Edge::East}}};
        others[3].force(Role::Defender)->units
            << Unit{.id = "r", .troop = "aulue", .models = 3, .arrives = Arrival{.turn = 5, .edges = {Edge::South}}};
        for (const CommanderKind commander : {CommanderKind::Steady, CommanderKind::Cunning}) {
            for (quint64 seed = 0; seed < 3; ++seed) {
                const QStringList expected = attackersPlay(bare, commander, seed);
                QVERIFY(expected.size() > 10);
                for (const Scenario &other : std::as_const(others)) {
                    QCOMPARE(attackersPlay(other, commander, seed), expected);
                    QVERIFY(game().battleRules()->referee(other).value()->advice(commander, seed, {}).reply
                            == game().battleRules()->referee(bare).value()->advice(commander, seed, {}).reply);
                }
            }
        }
    }

    void aTokenIsRevealedToASideThatPassesNearIt()
    {
        Scenario scenario = scenarioOfFile("secret-relic");
        scenario.markers.first().position = {15, 55};
        LiveBattle battle(game().battleRules()->referee(scenario).value(), Seating(), jsonOf(scenario));
        QVERIFY(inSightOf(Role::Attacker, game(), battle.now().table()).markers.isEmpty());
        QVERIFY(inSightOf({}, game(), ToldBattle{scenario, battle.account()}).opening.markers.isEmpty());
        FYRD_VERIFY_OK(battle.answer(battle.now().plansFor({"a1", "forward", QPointF(25, 55)}).first().reply));
        QCOMPARE(inSightOf({}, game(), battle.now().table()).markers.size(), 1);
        QCOMPARE(inSightOf({}, game(), ToldBattle{scenario, battle.account()}).opening.markers.size(), 1);
    }

    void aPlayerSeesOnlyHisOwnSecrets()
    {
        Scenario scenario
            = openTable({unitAt("a", "gebur", {30, 40})}, {unitAt("d", "gebur", {30, 30}), unitAt("e", "gebur", {})});
        scenario.unit("e")->arrives = Arrival{.turn = 3};
        scenario.force(Role::Defender)->secretReserves = true;
        scenario.markers = {{.id = "umpires", .kind = "note", .secret = true},
                            {.id = "ours", .kind = "note", .secret = true, .knownTo = Role::Defender}};
        const Scenario table = game().battleRules()->referee(scenario).value()->table();
        QCOMPARE(inSightOf(Role::Defender, game(), table).itemIds(), QStringList({"ours", "d", "e", "a"}));
        QCOMPARE(inSightOf(Role::Attacker, game(), table).itemIds(), QStringList({"d", "a"}));
        QCOMPARE(inSightOf({}, game(), table).itemIds(), QStringList({"d", "a"}));
    }
};

FYRD_SUITE(SecretsTest);

} // namespace fyrd::test

#include "SecretsTest.moc"
