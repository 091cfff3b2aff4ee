#pragma once

#include "Pools.h"

#include <memory>

namespace fyrd::dicecode {

enum class Type : quint8 { Number, Sequence, Dice, Any };

/// A number, a sequence or a pool of dice. Copies share what they hold, which never changes.
class Value {
public:
    Value() = default;
    explicit Value(int number)
        : m_number(number)
    {
    }
    // The budget must outlive these, and is lent their memory for as long as they last.
    Value(Budget &budget, Sequence sequence);
    Value(Budget &budget, Pool pool);
    Value(Budget &budget, Die die)
        : Value(budget, Pool{1, std::move(die)})
    {
    }

    Type type() const { return m_type; }
    bool isNumber() const { return m_type == Type::Number; }
    int number() const { return m_number; }
    const Sequence &sequence() const { return m_body->sequence; }
    const Pool &pool() const { return m_body->pool; }
    /// The pool's sum, which is worked out only once.
    const Die &total() const;

    /// The same value, but not kept alive, which makes it far quicker to copy. It mustn't outlive this one.
    Value borrowed() const
    {
        Value view(m_number);
        view.m_type = m_type;
        view.m_body = std::shared_ptr<Body>(std::shared_ptr<Body>(), m_body.get());
        return view;
    }

    /// Quicker than an assignment, since what was held before is released only later.
    void setNumber(int number)
    {
        m_type = Type::Number;
        m_number = number;
    }

private:
    struct Body {
        Body(Budget &budget, Sequence sequence, Pool pool);
        ~Body() { budget.giveBack(bytes); }
        Q_DISABLE_COPY_MOVE(Body)

        void account(size_t moreBytes);

        Budget &budget;
        Sequence sequence;
        Pool pool;
        std::optional<Die> total;
        qint64 bytes = 0;
    };

    Type m_type = Type::Number;
    int m_number = 0;
    std::shared_ptr<Body> m_body;
};

/// The number itself, or the sum of a sequence.
int numberOf(Budget &budget, const Value &value);
/// A number, a sequence's entries, or each total that a pool can roll.
Sequence entriesOf(Budget &budget, const Value &value);
/// A die whose faces are the entries of a sequence, or the one number.
Die dieWithFaces(Budget &budget, const Value &value);
/// The value as it is written in an output's name.
QString textOf(const Value &value);

} // namespace fyrd::dicecode
