#include "Umpire.h"

#include "model/base/Tr.h"
#include "model/table/Kinds.h"

#include <numeric>

namespace fyrd {

Umpire::Umpire(const Table &start, QList<Reply> replies)
    : table(start.scenario)
    , m_start(start)
    , m_replies(std::move(replies))
{
}

QList<Table::Body> Umpire::bodies(Role side) const
{
    // Laying out the terrain is the slow part.
    Scenario bare = table;
    bare.terrain.clear();
    bare.attackerAction = {};
    QList<Table::Body> bodies = Table(game(), bare).bodies;
    bodies.removeIf([side](const Table::Body &body) { return body.role != side; });
    return bodies;
}

QString Umpire::titleOf(const ItemId &unit) const
{
    if (m_titles.isEmpty())
        m_titles = m_start.distinctTitles();
    const Unit &named = *table.unit(unit);
    return m_titles.contains(unit) ? m_titles[unit] : named.nameOr(troopOf(game(), table, named).name);
}

const Reply *Umpire::replyTo(Question question, const Cue &cue)
{
    if (m_repliesUsed < m_replies.size())
        return &m_replies.at(m_repliesUsed++);
    if (!m_question) {
        const Force *force = table.forceOf(cue.unit);
        question.side = force ? force->role : Role::Attacker;
        question.unit = cue.unit;
        question.text = cue.text;
        question.article = cue.article;
        question.isSecret = !m_secret.isEmpty();
        m_question = question;
        m_tableAtQuestion = table;
    }
    return nullptr;
}

QList<int> Umpire::roll(int dice, const Cue &cue)
{
    if (dice <= 0)
        return {};
    const Reply *reply = replyTo({.kind = Question::Kind::Dice, .dice = dice}, cue);
    const auto *rolled = std::get_if<Rolled>(reply);
    if (rolled && rolled->faces.size() == dice
        && std::ranges::all_of(rolled->faces, [](int face) { return face >= 1 && face <= 6; })) {
        m_untoldDice += rolled->faces;
        return rolled->faces;
    }
    if (reply)
        m_fault = Tr::tr("Give %n face(s), from 1 to 6.", nullptr, dice);
    QList<int> faces(dice);
    std::ranges::generate(faces, [this] { return m_madeUp.roll(6); });
    return faces;
}

int Umpire::rollTotal(int dice, const Cue &cue)
{
    const QList<int> faces = roll(dice, cue);
    return std::accumulate(faces.begin(), faces.end(), 0);
}

int Umpire::draw(const Distribution &results, const Cue &cue)
{
    const Reply *reply = replyTo({.kind = Question::Kind::Dice, .dice = 1, .results = results}, cue);
    if (const auto *drawn = std::get_if<RollResult>(reply); drawn && results.exactly(drawn->value) > 0)
        return drawn->value;
    if (reply)
        m_fault = Tr::tr("That result can't come up.");
    return results.min();
}

int Umpire::choose(const QStringList &options, const Cue &cue)
{
    Question question{.kind = Question::Kind::Choice};
    for (const QString &option : options)
        question.options << Question::Option{QString::number(question.options.size()), option};
    const Reply *reply = replyTo(question, cue);
    const auto *chosen = std::get_if<Chosen>(reply);
    const qsizetype place = chosen ? idsOf(question.options).indexOf(chosen->choice) : -1;
    if (reply && place < 0)
        m_fault = Tr::tr("Choose one of the answers.");
    return int(place < 0 ? options.size() - 1 : place);
}

bool Umpire::agrees(const Cue &cue)
{
    return choose({Tr::tr("Yes"), Tr::tr("No")}, cue) == 0;
}

int Umpire::rollDiceOf(const RollTable &dice, const ItemId &unit)
{
    const QString name = unit.isEmpty() ? dice.name : titleOf(unit) + " · " + dice.name;
    const Cue cue{Tr::tr("%1: roll %2.").arg(name, dice.diceText()), dice.article, unit};
    return dice.sides == 6 ? rollTotal(dice.dice, cue) : draw(Distribution::dice(dice.dice, dice.sides), cue);
}

Umpire::Reading Umpire::rollOn(const QString &id, const ItemId &unit, int modifier)
{
    constexpr int deepest = 20;
    const RollTable &first = *findById(game().rollTables(), id);
    Reading reading{rollDiceOf(first, unit) + modifier};
    reading.row = first.rows[first.rowFor(reading.total)];
    const RollTable *next = findById(game().rollTables(), reading.row.then);
    for (int depth = 0; next && depth < deepest; ++depth) {
        reading.nextTotal = rollDiceOf(*next, unit);
        const RollTable::Row &row = next->rows[next->rowFor(reading.nextTotal)];
        reading.row.text += u' ' + row.text;
        next = findById(game().rollTables(), row.then);
    }
    return reading;
}

ToldEvent &Umpire::tell(const Cue &cue, EventKind kind)
{
    if (m_question)
        return m_unheard;
    const ToldEvent event{.turn = turn(),
                          .kind = kind,
                          .text = cue.text,
                          .opens = m_entries.isEmpty(),
                          .unit = cue.unit,
                          .dice = std::exchange(m_untoldDice, {}),
                          .marker = m_secret,
                          .article = cue.article};
    return m_entries.emplaceBack(Entry{event, table}).event;
}

void Umpire::conclude(Role winner, const Cue &cue)
{
    table.battle->conclusion = {winner, EndReason::Objective};
    tell(cue, EventKind::End);
}

} // namespace fyrd
