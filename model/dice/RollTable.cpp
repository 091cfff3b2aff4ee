#include "model/dice/RollTable.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/dice/Distribution.h"

#include <algorithm>
#include <numeric>

namespace fyrd {

namespace {

constexpr int mostTotal = 10'000;

RollTable::Row readRow(JsonReader &json)
{
    const int from = json.integer("from", -mostTotal, mostTotal);
    return {from,
            json.integer("to", from, mostTotal, from),
            json.text("text"),
            json.optionalText("then").trimmed().toLower(),
            json.optionalText("effect").trimmed().toLower(),
            json.integer("value", 0, mostTotal, 0)};
}

RollTable::Modifier readModifier(JsonReader &json)
{
    const RollTable::Modifier modifier{json.text("label"), json.integer("value", -100, 100),
                                       json.integer("times", 1, 100, 1),
                                       json.optionalText("group").trimmed().toLower()};
    if (modifier.times > 1 && !modifier.group.isEmpty())
        json.fail("times", Tr::tr("can't be given with a group"));
    return modifier;
}

void checkCoverage(const RollTable &table, JsonReader &json)
{
    if (table.rows.isEmpty())
        return json.fail("rows", Tr::tr("must have at least one row"));
    int next = std::min(table.dice, table.rows.first().from);
    for (qsizetype i = 0; i < table.rows.size(); ++i) {
        const RollTable::Row &row = table.rows[i];
        const QString place = QStringLiteral("rows[%1]").arg(i);
        if (row.from > next)
            return json.fail(place, Tr::tr("leaves a gap: nothing is rolled on %1").arg(next));
        if (row.from < next)
            return json.fail(place, Tr::tr("overlaps the row before it, on %1").arg(row.from));
        next = row.to + 1;
    }
    if (next <= table.dice * table.sides)
        json.fail(QStringLiteral("rows[%1]").arg(table.rows.size() - 1),
                  Tr::tr("leaves a gap after it: nothing is rolled on %1").arg(next));
}

/// Picks among the allowed totals by their chances, so that rows already drawn cost no endless re-rolling.
std::optional<int> rollTotal(const RollTable &table, Roller &dice, const TableThrow &how)
{
    Distribution allowed;
    (Distribution::dice(table.dice, table.sides) + how.modifier).forEach([&](int total, double chance) {
        if (!how.drawn.contains(table.rowFor(total)))
            allowed.add(total, chance);
    });
    std::optional<int> rolled;
    double left = dice.between(0, 1) * allowed.total();
    allowed.forEach([&](int total, double chance) {
        if (left >= 0)
            rolled = total;
        left -= chance;
    });
    return rolled;
}

} // namespace

RollTable RollTable::read(JsonReader &json)
{
    const RollTable table{json.id("id"),
                          json.text("name"),
                          json.optionalText("article"),
                          json.integer("dice", 1, 20, 1),
                          json.integer("sides", 2, 100, 6),
                          json.flag("noRepeats"),
                          json.flag("substitute"),
                          json.list("modifiers", readModifier),
                          json.list("rows", readRow)};
    checkCoverage(table, json);
    return table;
}

QString RollTable::Row::rangeText() const
{
    return from == to ? QString::number(from) : QStringLiteral("%1–%2").arg(from).arg(to);
}

QString RollTable::Modifier::text() const
{
    return label + " (" + formatSigned(value) + u')';
}

QString RollTable::diceText() const
{
    return Tr::tr("%1D%2").arg(dice > 1 ? QString::number(dice) : QString()).arg(sides);
}

QStringList RollTable::modifierLines() const
{
    QStringList lines;
    for (const Modifier &modifier : modifiers) {
        const auto isRival = [&](const Modifier &other) { return modifier.excludes(other); };
        if (std::any_of(modifiers.constData(), &modifier, isRival))
            continue;
        QStringList texts{modifier.text()};
        for (const Modifier &other : modifiers) {
            if (isRival(other))
                texts << other.text();
        }
        lines << (texts.size() == 1 ? texts.first() : Tr::tr("One at most: %1").arg(texts.join(", ")));
    }
    return lines;
}

qsizetype RollTable::rowFor(int total) const
{
    return std::min(std::ranges::lower_bound(rows, total, {}, &Row::to) - rows.begin(), rows.size() - 1);
}

QList<double> RollTable::chances(int modifier, const QSet<qsizetype> &drawn) const
{
    QList<double> each(rows.size());
    (Distribution::dice(dice, sides) + modifier).forEach([&](int total, double chance) {
        each[rowFor(total)] += drawn.contains(rowFor(total)) ? 0 : chance;
    });
    const double left = std::accumulate(each.begin(), each.end(), 0.0);
    for (double &chance : each)
        chance = left > 0 ? chance / left : 0;
    return each;
}

Result<TableResult> rollOn(const RollTable &table, const QList<RollTable> &tables, Roller &dice, const TableThrow &how)
{
    constexpr int deepest = 20;
    if (how.realDice && (*how.realDice < table.dice || *how.realDice > table.dice * table.sides))
        return failure(Tr::tr("%1 can't show %2.").arg(table.diceText()).arg(*how.realDice));
    const std::optional<int> total = how.realDice ? *how.realDice + how.modifier : rollTotal(table, dice, how);
    if (!total)
        return failure(Tr::tr("Every row within reach has been drawn."));
    TableResult result{*total, table.rowFor(*total)};
    if (how.drawn.contains(result.row))
        return failure(Tr::tr("That row has been drawn: roll again."));

    const RollTable::Row *row = &table.rows[result.row];
    result.text = row->text;
    for (int depth = 0; !row->then.isEmpty(); ++depth) {
        const RollTable *next = findById(tables, row->then);
        if (!next || depth == deepest)
            return failure(next ? Tr::tr("The table “%1” leads on without end.").arg(table.id)
                                : Tr::tr("There is no table “%1” to go on to.").arg(row->then));
        row = &next->rows[next->rowFor(*rollTotal(*next, dice, {}))];
        result.text += " → " + row->text;
    }
    return result;
}

} // namespace fyrd
