#include "BattleText.h"

#include "model/support/Numbers.h"
#include "model/support/Tr.h"

#include <QLocale>

namespace fyrd {

namespace {

QString nameOfReason(EndReason reason)
{
    switch (reason) {
    case EndReason::Objective: return Tr::tr("By the objective");
    case EndReason::Rout: return Tr::tr("By a rout");
    case EndReason::Losses: return Tr::tr("By the agreed losses");
    case EndReason::Time: return Tr::tr("On time");
    }
    return {};
}

/// The first column is set left and the rest right. An empty row is an empty line.
QStringList inColumns(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    QStringList lines;
    for (QStringList row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            row[i] = i == 0 ? row[i].leftJustified(widths[i]) : row[i].rightJustified(widths[i]);
        lines << row.join("  ");
    }
    return lines;
}

} // namespace

QString titleOfTurn(int turn)
{
    return turn > 0 ? Tr::tr("Turn %1").arg(turn) : Tr::tr("Before the battle");
}

QString describeDice(const QList<int> &dice)
{
    constexpr qsizetype mostShown = 40;
    QStringList faces;
    for (const int face : dice.mid(0, mostShown))
        faces << QString::number(face);
    return faces.join(u' ') + (dice.size() > mostShown ? " …" : "");
}

QString describeMatch(ByRole<CommanderKind> commanders, quint64 seed)
{
    return Tr::tr("%1 attacks %2, seed %3")
        .arg(commanderIds(commanders.attacker), commanderIds(commanders.defender))
        .arg(seed);
}

QStringList storyOf(const BattleAccount &account)
{
    QStringList lines;
    int turn = -1;
    for (const ToldEvent &event : account.events) {
        if (event.kind == EventKind::End)
            return lines << QString() << event.text;
        if (std::exchange(turn, event.turn) != event.turn)
            lines << QString() << titleOfTurn(turn);
        lines << (event.opens ? "  " : "      ") + event.text
                     + (event.dice.isEmpty() ? QString() : "  [" + describeDice(event.dice) + u']');
    }
    return lines;
}

QStringList summaryOf(const BattleTotals &totals, const PreparedBattle &battle)
{
    const auto chance = [&](qint64 count) { return formatChance(totals.share(count)); };
    QList<QStringList> outcomes{
        {Tr::tr("The attacker wins"), chance(totals.wins.attacker), "± " + formatChance(totals.margin())},
        {Tr::tr("The defender wins"), chance(totals.wins.defender)},
        {Tr::tr("A draw"), chance(totals.draws())},
        {}};
    for (const auto &[reason, count] : totals.reasons.asKeyValueRange())
        outcomes << QStringList{nameOfReason(reason), chance(count)};

    QList<QStringList> fates;
    const QList<BattleUnit> battleUnits = battle.battleUnits();
    for (const Role side : {Role::Attacker, Role::Defender}) {
        fates << QStringList() << QStringList{nameOf(side), Tr::tr("Models"), Tr::tr("Mean loss"), Tr::tr("Survives")};
        for (qsizetype i = 0; i < battleUnits.size(); ++i) {
            if (battleUnits[i].side == side)
                fates << QStringList{"  " + battleUnits[i].title, QString::number(battleUnits[i].models),
                                     QLocale().toString(totals.share(totals.fates[i].modelsLost), 'f', 1),
                                     chance(totals.fates[i].survivals)};
        }
    }
    const QString lengths = Tr::tr("Half the battles are over by turn %1, and nine in ten by turn %2.")
                                .arg(totals.turnsWithin(0.5))
                                .arg(totals.turnsWithin(0.9));
    return inColumns(outcomes) << QString() << lengths << inColumns(fates);
}

QStringList caveatsOf(const PreparedBattle &battle)
{
    QStringList lines;
    for (const QString &sentence : battle.ignored())
        lines << "  " + sentence;
    return lines.isEmpty() ? lines : QStringList{QString(), Tr::tr("Not played:")} + lines;
}

} // namespace fyrd
