#pragma once

#include <QString>

#include <limits>
#include <stop_token>

namespace fyrd::dicecode {

/// What stops a program. It is thrown only within this folder, and leaves it as a Fault.
struct RunError {
    QString message;
    int offset = 0; ///< In bytes of the source.
};

/// What one run may use. Work is counted, not timed, so that a program is refused on every machine or on none.
class Budget {
public:
    /// A step takes a few nanoseconds.
    static constexpr qint64 maxSteps = 200'000'000;
    static constexpr qint64 maxBytes = 200 << 20;
    /// The most values of a die, entries of a sequence, or dice of a pool.
    static constexpr qint64 maxSize = 1'000'000;

    explicit Budget(std::stop_token stop = {}, qint64 mostSteps = maxSteps)
        : m_stop(std::move(stop))
        , m_mostSteps(mostSteps)
    {
    }

    /// Must be called before the work is done.
    void spend(qint64 steps)
    {
        m_steps += steps;
        if (m_steps > m_nextLook)
            look();
    }
    /// Spends an estimate, which may be too large for an integer.
    void spendAbout(double steps) { spend(qint64(std::min(steps, double(maxSteps))) + 1); }
    qint64 steps() const { return m_steps; }
    void checkSize(qint64 size) const
    {
        if (size > maxSize)
            refuseSize();
    }
    void borrow(qint64 bytes);
    void giveBack(qint64 bytes) { m_bytes -= bytes; }

    int whole(qint64 number) const
    {
        if (number > std::numeric_limits<int>::max() || number < -std::numeric_limits<int>::max())
            refuseNumber();
        return int(number);
    }
    [[noreturn]] void refuse(const QString &message) const { throw RunError{message, offset}; }

    int offset = 0; ///< The place in the source of what is being worked out.

private:
    void look();
    [[noreturn]] void refuseSize() const;
    [[noreturn]] void refuseNumber() const;

    std::stop_token m_stop;
    qint64 m_mostSteps;
    qint64 m_steps = 0;
    qint64 m_nextLook = 0;
    qint64 m_bytes = 0;
};

} // namespace fyrd::dicecode
