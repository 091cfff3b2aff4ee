#include "Memo.h"

#include <array>
#include <bit>

namespace fyrd::dicecode {

namespace {

constexpr qint64 stepsOfALookUp = 25;
constexpr qint64 bytesCopiedInAStep = 8;

qint64 bytesOf(const Value &value)
{
    if (value.isNumber())
        return 0;
    return qint64(value.type() == Type::Sequence ? sizeof(int) * value.sequence().size()
                                                 : sizeof(Face) * value.pool().die.size());
}

template<typename Number>
void appendTo(std::string &key, Number number)
{
    key.append(std::bit_cast<std::array<char, sizeof(Number)>>(number).data(), sizeof(Number));
}

/// Each value says its type and length first, so that no two lists of values spell the same key.
void spell(std::string &key, const Value *value)
{
    appendTo(key, value ? value->type() : Type::Any);
    if (!value)
        return;
    if (value->isNumber()) {
        appendTo(key, value->number());
    } else if (value->type() == Type::Sequence) {
        appendTo(key, int(value->sequence().size()));
        for (const int entry : value->sequence())
            appendTo(key, entry);
    } else {
        appendTo(key, value->pool().count);
        appendTo(key, int(value->pool().die.size()));
        for (const Face &face : value->pool().die) {
            appendTo(key, face.value);
            appendTo(key, face.chance);
        }
    }
}

} // namespace

Memo::Memo(Budget &budget, Reads &reads, const Variables &variables, qsizetype functions)
    : m_budget(budget)
    , m_reads(reads)
    , m_variables(variables)
    , m_credit(functions)
{
}

bool Memo::pay(int function, qint64 steps)
{
    if (m_credit[function] < steps)
        return false;
    m_credit[function] -= steps;
    m_budget.spend(steps);
    return true;
}

std::string Memo::keyFor(int function, std::span<const Value> arguments)
{
    const QList<int> &read = m_reads.byFunction(function);
    const qint64 counting = std::ssize(arguments) + read.size();
    if (m_credit[function] < counting)
        return {};
    qint64 bytes = 0;
    for (const Value &argument : arguments)
        bytes += bytesOf(argument);
    for (const int variable : read) {
        const Value *value = m_variables.find(variable);
        bytes += value ? bytesOf(*value) : 0;
    }
    std::string key;
    if (!pay(function, counting) || bytes > maxBytes / 8 || !pay(function, stepsOfALookUp + bytes / bytesCopiedInAStep))
        return key;
    appendTo(key, function);
    appendTo(key, m_variables.depth());
    for (const Value &argument : arguments)
        spell(key, &argument);
    for (const int variable : read)
        spell(key, m_variables.find(variable));
    return key;
}

Memo::Call Memo::begin(int function, std::span<const Value> arguments)
{
    return {function, m_credit[function] < stepsOfALookUp ? std::string() : keyFor(function, arguments),
            m_budget.steps(), m_era};
}

std::optional<Memo::Answer> Memo::recall(const Call &call)
{
    const auto found = call.key.empty() ? m_entries.end() : m_entries.find(call.key);
    if (found == m_entries.end())
        return std::nullopt;
    const Entry &entry = found->second;
    m_credit[call.function] += entry.steps;
    return Answer{entry.type == Type::Number     ? Value(entry.number)
                  : entry.type == Type::Sequence ? Value(m_budget, entry.sequence)
                                                 : Value(m_budget, entry.pool),
                  entry.isCutShort};
}

void Memo::finish(Call &call, const Answer &answer)
{
    constexpr qint64 shareEarned = 8;
    constexpr qint64 bytesOfAnEntry = 200;
    const qint64 steps = m_budget.steps() - call.stepsBefore;
    if (steps < 4 * stepsOfALookUp)
        return;
    m_credit[call.function] += steps / shareEarned;

    const Value &value = answer.value;
    const qint64 bytes = qint64(call.key.capacity()) + bytesOf(value);
    if (call.key.empty() || call.era != m_era || steps < 2 * bytes / bytesCopiedInAStep)
        return;
    // This may leave the function in debt, or its look-ups could use up all that it earns.
    const qint64 storing = 4 * stepsOfALookUp + bytesOf(value) / bytesCopiedInAStep;
    m_credit[call.function] -= storing;
    m_budget.spend(storing);
    if (m_bytes + bytes + bytesOfAnEntry > maxBytes)
        clear();
    m_bytes += bytes + bytesOfAnEntry;
    m_entries.emplace(std::move(call.key),
                      Entry{value.type(), value.number(),
                            value.type() == Type::Sequence ? value.sequence() : Sequence(),
                            value.type() == Type::Dice ? value.pool() : Pool(), answer.isCutShort, steps});
}

void Memo::forget()
{
    ++m_era;
    clear();
}

void Memo::clear()
{
    // Clearing a table in place would take time for each of its buckets, however few were in use.
    if (std::exchange(m_bytes, 0) > 0)
        m_entries = decltype(m_entries)();
}

} // namespace fyrd::dicecode
