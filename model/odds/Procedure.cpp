#include "Procedure.h"

#include "model/base/Abridged.h"
#include "model/base/Lookup.h"
#include "model/base/Tr.h"

#include <algorithm>

namespace fyrd {

namespace {

void clampChances(QList<Outcome> &outcomes)
{
    for (Outcome &outcome : outcomes)
        outcome.chance = std::clamp(outcome.chance, 0.0, 1.0);
}

/// Sums of many chances pass 0 or 1 by a rounding error, which no reader should have to allow for.
Odds finished(Odds odds, const Procedure &procedure)
{
    clampChances(odds.outcomes);
    for (QList<Outcome> &round : odds.rounds)
        clampChances(round);
    for (Tally &tally : odds.tallies) {
        tally.distribution.clampChances();
        tally.currency = procedure.currency;
    }
    return odds;
}

} // namespace

const Input *Procedure::input(const QString &key) const
{
    const auto found = std::ranges::find_if(inputs, [&](const Input &input) {
        return input.key.size() == key.size() && input.key.compare(key, Qt::CaseInsensitive) == 0;
    });
    return found == inputs.end() ? nullptr : &*found;
}

Request::Request(const Procedure &procedure, QHash<QString, InputValue> given)
    : m_procedure(&procedure)
    , m_given(std::move(given))
{
}

Result<> Request::parse(const QString &key, const QString &text)
{
    const Input *input = m_procedure->input(key.trimmed());
    if (!input)
        return failure(Tr::tr("%1 has no input “%2”; fyrd odds --list shows its inputs")
                           .arg(m_procedure->path(), abridged(key.simplified(), 80)));
    return input->parse(text).map([&](const InputValue &value) { m_given.insert(input->key, value); });
}

void Request::restore(const QStringList &arguments)
{
    for (const QString &argument : arguments)
        std::ignore = parse(argument.section(u'=', 0, 0), argument.section(u'=', 1));
}

void Request::set(const QString &key, const InputValue &value)
{
    for (qsizetype side = 0; side < std::min(m_procedure->sides.size(), m_names.size()); ++side) {
        if (m_procedure->sides[side].troop == key)
            m_names[side].clear();
    }
    m_given.insert(key, value);
    for (const Input &input : m_procedure->inputs) {
        if (input.replacedBy == key && isReplaced(input))
            m_given.remove(input.key);
        if (input.narrowedBy == key)
            m_given.remove(input.key);
    }
}

InputValue Request::value(const QString &key) const
{
    const auto given = m_given.constFind(key);
    return given != m_given.cend() ? *given : m_procedure->input(key)->fallback;
}

bool Request::isReplaced(const Input &input) const
{
    return !input.replacedBy.isEmpty() && value(input.replacedBy) != m_procedure->input(input.replacedBy)->fallback;
}

QStringList Request::arguments() const
{
    QStringList words;
    for (const Input &input : m_procedure->inputs) {
        if (value(input.key) != input.fallback)
            words << input.key + u'=' + input.format(value(input.key));
    }
    return words;
}

Request Request::withStop(std::stop_token stop) const
{
    Request stoppable = *this;
    stoppable.m_stop = std::move(stop);
    return stoppable;
}

Answer Request::solve(Detail detail) const
{
    for (const Input &input : m_procedure->inputs) {
        if (isReplaced(input) && m_given.contains(input.key))
            return refuse(Tr::tr("Give %1 or %2, not both.").arg(input.replacedBy, input.key), input.article);
    }
    return m_procedure->solver(*this, detail).map([this](Odds &&odds) {
        return finished(std::move(odds), *m_procedure);
    });
}

Request Request::withSidesSwapped() const
{
    const auto prefixOf = [this](int side) { return m_procedure->sides[side].troop.section(u'.', 0, 0) + u'.'; };
    Request swapped(*m_procedure);
    swapped.setNames(m_names[1], m_names[0]);
    for (const auto &[key, value] : m_given.asKeyValueRange()) {
        const int side = key.startsWith(prefixOf(0)) ? 0 : 1;
        if (!key.startsWith(prefixOf(side)))
            swapped.m_given.insert(key, value);
        else if (const Input *twin = m_procedure->input(prefixOf(1 - side) + key.section(u'.', 1));
                 twin && !twin->hidden)
            swapped.m_given.insert(twin->key, value);
    }
    // The new opponent may not have the choice that the old one made.
    swapped.m_given.remove(m_procedure->opponentsChoice);
    return swapped;
}

QString Request::title() const
{
    QStringList names;
    for (const Procedure::Side &side : m_procedure->sides) {
        const Choice *troop = findById(m_procedure->input(side.troop)->choices, get<QString>(side.troop));
        const QString given = m_names.value(names.size());
        names << (!given.isEmpty() ? abridged(given, 60) : troop ? troop->name : QString());
    }
    return names.size() == 2 && !names.contains(QString()) ? Tr::tr("%1 against %2").arg(names[0], names[1])
                                                           : QString();
}

} // namespace fyrd
