#include "DiceScript.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace fyrd {

namespace {

constexpr qint64 widestTally = 10'000;

/// Puts each side's losses before an attack's joint result, which is kept only if it is narrow enough to show.
QList<dicecode::Output> withLossesApart(QList<dicecode::Output> outputs, const DiceScript &script)
{
    const auto joint = std::ranges::find(outputs, DiceScript::jointOutput, &dicecode::Output::name);
    if (!script.isAttack || joint == outputs.end() || joint->die.empty())
        return outputs;
    const dicecode::Output both = *joint; // NOLINT(performance-unnecessary-copy-initialization): it may be erased.
    if (qint64(both.die.back().value) - both.die.front().value > widestTally)
        outputs.erase(joint);
    dicecode::Budget budget;
    for (const qsizetype side : {0, 1}) {
        dicecode::Mixture losses(budget);
        for (const auto &[value, chance] : both.die)
            losses.add(side == 0 ? value / DiceScript::jointBase : value % DiceScript::jointBase, chance);
        outputs.removeIf([&](const dicecode::Output &output) { return output.name == script.lossesOutput(side); });
        outputs.prepend({script.lossesOutput(side), losses.faces(), both.isCutShort});
    }
    return outputs;
}

} // namespace

QString inWords(QString key)
{
    static const QRegularExpression joint(R"((?<=\p{Ll})(?=\p{Lu})|[-_.])");
    if (!key.contains(u' '))
        key = key.replace(joint, " ").toLower();
    return key.left(1).toUpper() + key.mid(1);
}

Result<Odds> DiceScript::oddsOf(const QList<dicecode::Output> &outputs) const
{

    constexpr qsizetype mostTallies = 20;
    Odds odds{.outcomes = outcomes};
    QSet<QString> names;
    for (const auto &[name, die, isCutShort] : withLossesApart(outputs, *this)) {
        if (die.empty() || names.contains(name) || qint64(die.back().value) - die.front().value > widestTally
            || names.size() > mostTallies || std::max(die.back().value, -die.front().value) > widestTally * widestTally)
            return failure(Tr::tr("The output “%1” must have a name of its own, and values that lie within %L2 of "
                                  "one another. There may be %3 outputs.")
                               .arg(abridged(name, 60).remove(u'%'))
                               .arg(widestTally)
                               .arg(mostTallies));
        names << name;
        if (name != outcomeOutput) {
            Tally &tally = odds.tallies.emplaceBack(Tally{name, inWords(name)});
            tally.ofActingSide = !sides.isEmpty() && name.startsWith(sides.first(), Qt::CaseInsensitive);
            for (const dicecode::Face &face : die)
                tally.distribution.add(face.value, face.chance);
            continue;
        }
        for (const dicecode::Face &face : die) {
            if (face.value < 1 || face.value > odds.outcomes.size())
                return failure(Tr::tr("The output “outcome” can be %1, but the procedure has %n outcome(s).", nullptr,
                                      int(odds.outcomes.size()))
                                   .arg(face.value));
            odds.outcomes[face.value - 1].chance = face.chance;
        }
    }
    if (!names.contains(outcomeOutput) && (!odds.outcomes.isEmpty() || odds.tallies.isEmpty()))
        return failure(Tr::tr("The program has no output named “outcome”."));
    if (odds.outcomes.isEmpty()) {
        const Distribution &first = odds.tallies.first().distribution;
        odds.outcomes = {{"none", Tr::tr("None", "of what is counted"), Fortune::Neutral, first.atMost(0)},
                         {"some", Tr::tr("At least one"), Fortune::Triumph, first.atLeast(1)}};
    }
    return odds;
}

} // namespace fyrd
