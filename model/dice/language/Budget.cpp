#include "Budget.h"

#include "model/base/Tr.h"

namespace fyrd::dicecode {

void Budget::look()
{
    constexpr qint64 stepsBetweenLooks = 100'000;
    if (m_stop.stop_requested())
        refuse(Tr::tr("It was cancelled."));
    if (m_steps > m_mostSteps)
        refuse(Tr::tr("This is too much work: a program may take %L1 steps. Try fewer dice, sides or repeats.")
                   .arg(m_mostSteps));
    m_nextLook = std::min(m_mostSteps, m_steps + stepsBetweenLooks);
}

void Budget::refuseSize() const
{
    refuse(Tr::tr("This is too large: a die, a pool or a sequence may have %L1 entries at most.").arg(maxSize));
}

void Budget::borrow(qint64 bytes)
{
    m_bytes += bytes;
    if (m_bytes > maxBytes)
        refuse(Tr::tr("This needs too much memory: a program may use %1 MB.").arg(maxBytes >> 20));
}

void Budget::refuseNumber() const
{
    refuse(Tr::tr("A number here is too large: whole numbers go up to %L1, either side of 0.")
               .arg(std::numeric_limits<int>::max()));
}

} // namespace fyrd::dicecode
