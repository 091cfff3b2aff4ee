#include "Value.h"

#include <QStringList>

#include <numeric>

namespace fyrd::dicecode {

Value::Body::Body(Budget &budget, Sequence sequence, Pool pool)
    : budget(budget)
    , sequence(std::move(sequence))
    , pool(std::move(pool))
{
    account(sizeof(Body) + sizeof(int) * this->sequence.capacity() + sizeof(Face) * this->pool.die.capacity());
}

void Value::Body::account(size_t moreBytes)
{
    constexpr qint64 bytesOfAStep = 12;
    constexpr qint64 allocatorsShare = 48;
    budget.spend(moreBytes / bytesOfAStep);
    budget.borrow(moreBytes + allocatorsShare);
    bytes += moreBytes + allocatorsShare;
}

Value::Value(Budget &budget, Sequence sequence)
    : m_type(Type::Sequence)
    , m_body(std::make_shared<Body>(budget, std::move(sequence), Pool()))
{
}

Value::Value(Budget &budget, Pool pool)
    : m_type(Type::Dice)
    , m_body(std::make_shared<Body>(budget, Sequence(), std::move(pool)))
{
}

const Die &Value::total() const
{
    if (pool().count == 1)
        return pool().die;
    if (!m_body->total) {
        m_body->total = totalOf(m_body->budget, pool());
        m_body->account(sizeof(Face) * m_body->total->capacity());
    }
    return *m_body->total;
}

int numberOf(Budget &budget, const Value &value)
{
    if (value.isNumber())
        return value.number();
    budget.spend(std::ssize(value.sequence()) / 4);
    return budget.whole(std::accumulate(value.sequence().begin(), value.sequence().end(), qint64(0),
                                        [](qint64 sum, qint64 each) { return sum + each; }));
}

Sequence entriesOf(Budget &budget, const Value &value)
{
    Sequence entries = value.type() == Type::Sequence ? value.sequence()
                       : value.isNumber()             ? Sequence{value.number()}
                                                      : Sequence();
    if (value.type() == Type::Dice) {
        for (const Face &face : value.total())
            entries.push_back(face.value);
    }
    budget.spend(4 + std::ssize(entries) / 2);
    return entries;
}

Die dieWithFaces(Budget &budget, const Value &value)
{
    Mixture faces(budget);
    for (const int entry : entriesOf(budget, value))
        faces.add(entry, 1);
    return faces.die();
}

QString textOf(const Value &value)
{
    constexpr size_t mostShown = 20;
    if (value.isNumber())
        return QString::number(value.number());
    if (value.type() == Type::Sequence) {
        QStringList entries;
        for (size_t i = 0; i < std::min(mostShown, value.sequence().size()); ++i)
            entries << QString::number(value.sequence()[i]);
        return u'{' + entries.join(", ")
               + (value.sequence().size() > mostShown ? QStringLiteral(", …}") : QStringLiteral("}"));
    }
    const auto &[count, die] = value.pool();
    const bool isOrdinary = !die.empty() && die.front().value == 1 && isPlain(die);
    return (count == 1 ? QString() : QString::number(count)) + u'd'
           + (isOrdinary ? QString::number(die.size()) : QStringLiteral("{?}"));
}

} // namespace fyrd::dicecode
