#include "Journal.h"

#include "AccountJson.h"
#include "JsonChanges.h"
#include "ReplyJson.h"
#include "model/base/JsonWriter.h"
#include "model/base/Tr.h"
#include "model/scenario/ScenarioFile.h"

#include <QJsonDocument>

namespace fyrd {

namespace {

using Step = Journal::Step;

constexpr int mostSteps = 1'000'000;

QJsonObject jsonOfSeating(const Seating &seating)
{
    JsonWriter json({});
    QJsonArray commands;
    for (const Role role : {Role::Attacker, Role::Defender}) {
        if (seating.commanders[role])
            json.set(roleIds(role), commanderIds(*seating.commanders[role]));
        for (const auto &[id, commander] : seating.commands[role].asKeyValueRange())
            commands << QJsonObject{{"role", roleIds(role)}, {"id", id}, {"commander", commanderIds(commander)}};
    }
    json.setUnless("commands", commands, QJsonArray());
    const auto [attackerRolls, defenderRolls] = seating.typesDice;
    if (attackerRolls != defenderRolls)
        json.set("onlyRoller", roleIds(attackerRolls ? Role::Attacker : Role::Defender));
    return json.flag("typesDice", attackerRolls || defenderRolls)
        .flag("asksMinorChoices", seating.asksMinorChoices)
        .flag("waitsForPlayers", seating.waitsForPlayers)
        .set("seed", qint64(seating.seed))
        .object();
}

Seating readSeating(JsonReader json)
{
    const bool typesDice = json.flag("typesDice");
    Seating seating{{json.optionalChoice("attacker", commanderIds), json.optionalChoice("defender", commanderIds)},
                    {typesDice, typesDice},
                    json.flag("asksMinorChoices"),
                    json.flag("waitsForPlayers"),
                    quint32(json.number("seed", {0, std::numeric_limits<quint32>::max()}))};
    if (const std::optional<Role> roller = json.optionalChoice("onlyRoller", roleIds))
        seating.typesDice[opposite(*roller)] = false;
    const auto readSeat = [](JsonReader &seat) {
        return std::tuple<Role, QString, CommanderKind>{seat.choice("role", roleIds), seat.text("id"),
                                                        seat.choice("commander", commanderIds)};
    };
    for (const auto &[role, id, commander] : json.list("commands", readSeat))
        seating.commands[role][id] = commander;
    return seating;
}

/// \a before has the latest table and rules of the steps so far.
QJsonObject jsonOfStep(const Step &step, const Step &before)
{
    JsonWriter json(jsonOfAccount(step.news));
    json.text("text", step.text).list("replies", step.replies, jsonOfReply).setUnless("dice", step.diceRolled, 0);
    if (step.table.isEmpty())
        return json.object();
    json.set("changes", changesBetween(before.table, step.table)).setUnless("rules", step.rules, before.rules);
    if (!step.tableBeforeActivation.isEmpty()) {
        json.set("underWay", JsonWriter({{"changes", changesBetween(step.table, step.tableBeforeActivation)}})
                                 .list("replies", step.repliesOfActivation, jsonOfReply)
                                 .object());
    }
    return json.object();
}

QSet<ItemId> unitsIn(const QJsonObject &table)
{
    QSet<ItemId> ids;
    for (const auto &force : table["forces"].toArray()) {
        for (const auto &unit : force[u"units"].toArray())
            ids << unit[u"id"].toString();
    }
    return ids;
}

/// Reads what jsonOfStep() wrote, and brings \a before up to date. Its events may be about any of the \a units; or, if
/// there are none, about those of its own table.
Step readStep(JsonReader &json, Step &before, const std::optional<QSet<ItemId>> &units)
{
    const bool hasTable = json.has("changes");
    if (hasTable)
        before.table = withChanges(before.table, json.object("changes").unread());
    Step step{json.optionalText("text"), json.list("replies", readReply, mostSteps),
              readAccount(json, units ? *units : unitsIn(before.table)), json.integer("dice", 0, mostSteps, 0)};
    if (!hasTable)
        return step;
    step.table = before.table;
    step.rules = before.rules = json.has("rules") ? json.object("rules").unread() : before.rules;
    if (json.has("underWay")) {
        JsonReader underWay = json.object("underWay");
        step.tableBeforeActivation = withChanges(step.table, underWay.object("changes").unread());
        step.repliesOfActivation = underWay.list("replies", readReply, mostSteps);
    }
    return step;
}

QJsonObject jsonOfEpilogue(const Journal::Epilogue &epilogue)
{
    JsonWriter json({});
    json.text("endedAt", epilogue.endedAt.toUTC().toString(Qt::ISODateWithMs)).flag("aftermath", epilogue.hasAftermath);
    if (const std::optional<Conclusion> &conclusion = epilogue.conclusion) {
        json.set("decided", true).set("reason", endReasonIds(conclusion->reason));
        json.text("winner", conclusion->winner ? roleIds(*conclusion->winner) : QString());
    }
    return json.object();
}

Journal::Epilogue readEpilogue(JsonReader &json)
{
    Journal::Epilogue epilogue{.endedAt = QDateTime::fromString(json.optionalText("endedAt"), Qt::ISODateWithMs),
                               .hasAftermath = json.flag("aftermath")};
    if (json.flag("decided"))
        epilogue.conclusion = {json.optionalChoice("winner", roleIds), json.choice("reason", endReasonIds)};
    return epilogue;
}

Journal readJournal(JsonReader json, const Scenario &table)
{
    const int version = json.integer("version", 1, std::numeric_limits<int>::max());
    if (version > Journal::version)
        json.fail("version", Tr::tr("is of a later Fyrd than this one"));
    const QJsonObject opening = json.object("opening").unread();
    const auto seating = json.has("referee") ? std::optional(readSeating(json.object("referee"))) : std::nullopt;
    Step before{.table = opening};
    QSet<ItemId> units;
    for (const Force &force : table.forces) {
        for (const Unit &unit : force.units)
            units << unit.id;
    }
    // A step that was undone may have brought in units that the table doesn't have.
    const int present = json.integer("present", 0, mostSteps);
    int stepsToPresent = present;
    const auto readNext = [&](JsonReader &each) {
        const Step step
            = readStep(each, before, version > 1 && stepsToPresent-- < 0 ? std::nullopt : std::optional(units));
        const QStringList started = idsOf(step.news.start);
        if (!started.isEmpty() && !QSet(started.begin(), started.end()).contains(unitsIn(opening)))
            each.fail("start", Tr::tr("must have every unit of the battle"));
        return step;
    };
    QList<Step> steps = json.list("steps", readNext, mostSteps);
    // Version 1 gave a counted battle no step for its start, and kept a finished battle's events in its epilogue.
    if (version == 1 && !seating)
        steps.prepend({.table = opening});
    if (steps.isEmpty()) {
        json.fail("steps", Tr::tr("must not be empty"));
        return {opening, seating, {Step()}};
    }
    if (present >= steps.size()) {
        json.fail("present", Tr::tr("must be one of the steps"));
        return {opening, seating, steps};
    }
    Journal::Epilogue epilogue;
    if (json.has("epilogue") && !json.failed()) {
        JsonReader end = json.object("epilogue");
        epilogue = readEpilogue(end);
        steps[present].news.append(readAccount(end, units));
    }
    Journal journal(opening, seating, steps, present);
    journal.epilogue = epilogue;
    if (json.has("counting"))
        journal.counting = readSeating(json.object("counting"));
    journal.isFirstVersion = version == 1;
    return journal;
}

} // namespace

Result<Moment> Journal::Step::take(const Referee &now, const Reply &reply)
{
    return now.after(reply).map([&](const Moment &next) {
        if (const auto *counted = std::get_if<Counted>(&reply))
            text = counted->text;
        else
            replies << reply;
        diceRolled += now.question().dice;
        news.append(next->news());
        return next;
    });
}

void Journal::Step::keep(const Snapshot &snapshot)
{
    table = withChanges(table, changesBetween(table, jsonOf(snapshot.table)));
    rules = snapshot.rules;
    tableBeforeActivation = snapshot.underWay
                                ? withChanges(table, changesBetween(table, jsonOf(snapshot.underWay->table)))
                                : QJsonObject();
    repliesOfActivation = snapshot.underWay ? snapshot.underWay->replies : QList<Reply>();
}

Result<Snapshot> Journal::Step::snapshot(const Systems &systems) const
{
    return scenarioOf(systems, table).and_then([&](const Scenario &now) -> Result<Snapshot> {
        if (!now.battle)
            return failure(Tr::tr("its journal is of another battle"));
        // The table alone is enough to go on from.
        const Result<Scenario> before
            = tableBeforeActivation.isEmpty() ? failure(QString()) : scenarioOf(systems, tableBeforeActivation);
        if (!before || !(now.battle->notes ? hasSameUnits : keepsUnitsOf)(*before, now))
            return Snapshot{now, rules};
        return Snapshot{now, rules, Snapshot::Activation{*before, repliesOfActivation}};
    });
}

Journal::Journal(QJsonObject opening, std::optional<Seating> seating, QList<Step> steps, int present)
    : opening(std::move(opening))
    , seating(std::move(seating))
    , m_steps(std::move(steps))
    , m_present(present)
{
}

Result<Journal> Journal::read(const QJsonObject &json, const Scenario &table)
{
    return JsonReader::read(QJsonObject{{"journal", json}},
                            [&](JsonReader &file) { return readJournal(file.object("journal"), table); });
}

QJsonObject Journal::toJson() const
{
    Step before{.table = opening};
    for (qsizetype number = 0; number < m_steps.size(); ++number) {
        const Step &step = m_steps[number];
        if (number >= m_written.size())
            m_written << jsonOfStep(step, before);
        if (!step.table.isEmpty())
            before = {.table = step.table, .rules = step.rules};
    }
    JsonWriter json({{"version", version}, {"opening", opening}, {"present", m_present}, {"steps", m_written}});
    if (seating)
        json.set("referee", jsonOfSeating(*seating));
    if (counting != Seating())
        json.set("counting", jsonOfSeating(counting));
    return json.setUnless("epilogue", jsonOfEpilogue(epilogue), QJsonObject()).object();
}

Journal::Step &Journal::amend()
{
    m_steps.resize(m_present + 1);
    while (m_written.size() > m_present)
        m_written.removeLast();
    return m_steps.last();
}

void Journal::add(const Step &step)
{
    ++m_present;
    amend() = step;
}

BattleAccount Journal::account() const
{
    BattleAccount account;
    for (int step = 0; step <= m_present; ++step)
        account.append(m_steps[step].news);
    return account;
}

QJsonObject jsonOf(const Scenario &scenario)
{
    return QJsonDocument::fromJson(serialise(scenario)).object();
}

Result<Scenario> scenarioOf(const Systems &systems, const QJsonObject &json)
{
    return systems.readScenario(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace fyrd
