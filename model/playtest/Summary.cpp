#include "Summary.h"

#include "Warnings.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QJsonArray>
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
    QList<QStringList> goals;
    const QList<BattleGoalName> names = battle.goalNames();
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (i == 0)
            goals << QStringList() << QStringList{Tr::tr("Goals"), Tr::tr("Met")};
        goals << QStringList{"  " + Tr::tr("%1: %2").arg(nameOf(names[i].side), names[i].text),
                             chance(totals.goalsMet[i])};
    }
    return inColumns(outcomes) << QString() << lengths << inColumns(goals) << inColumns(fates);
}

QJsonObject toJson(const Playtest &test)
{
    const BattleTotals &totals = test.sums.totals;
    const PreparedBattle &battle = *test.battle;
    QJsonArray warnings;
    for (const Warning &warning : warningsOn(test))
        warnings << QJsonObject{{"kind", warningKindIds(warning.kind)},
                                {"items", QJsonArray::fromStringList(warning.items)},
                                {"text", warning.text}};

    QJsonObject reasons;
    for (const auto &[reason, count] : totals.reasons.asKeyValueRange())
        reasons[endReasonIds(reason)] = totals.share(count);
    QJsonObject lengths;
    for (const auto &[turns, count] : totals.lengths.asKeyValueRange())
        lengths[QString::number(turns)] = totals.share(count);
    QJsonArray units;
    const QList<BattleUnit> battleUnits = battle.battleUnits();
    for (qsizetype i = 0; i < battleUnits.size(); ++i) {
        units << QJsonObject{{"id", battleUnits[i].id},
                             {"survives", totals.share(totals.fates[i].survivals)},
                             {"modelsLost", totals.share(totals.fates[i].modelsLost)}};
    }
    QJsonArray goals;
    for (const BattleGoalName &goal : battle.goalNames())
        goals << QJsonObject{{"id", goal.id}, {"met", totals.share(totals.goalsMet[goals.size()])}};
    const QJsonObject points{{"attacker", totals.share(totals.points.attacker)},
                             {"defender", totals.share(totals.points.defender)}};

    return {{"battles", totals.battles},
            {"attacker", totals.share(totals.wins.attacker)},
            {"defender", totals.share(totals.wins.defender)},
            {"draw", totals.share(totals.draws())},
            {"margin", totals.margin()},
            {"reasons", reasons},
            {"turns", lengths},
            {"units", units},
            {"goals", goals},
            {"points", points},
            {"warnings", warnings},
            {"ignored", QJsonArray::fromStringList(battle.ignored())}};
}

} // namespace fyrd
