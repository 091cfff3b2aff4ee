#pragma once

#include "Reads.h"
#include "Variables.h"

#include <optional>
#include <span>
#include <string>
#include <unordered_map>

namespace fyrd::dicecode {

/// Remembers what calls gave, so that one which is repeated isn't worked out again. Two calls are the same if they have
/// the same function, depth and arguments, and the same values in the variables that the function may read.
///
/// Looking a call up is work too. A function earns credit for look-ups from a share of the work that it has done and
/// all that it has been spared, so one that is cheap or never repeats is hardly slowed.
class Memo {
public:
    /// When the calls take more than this, all are forgotten.
    static constexpr qint64 maxBytes = 32 << 20;

    /// A call that has been looked up.
    struct Call {
        int function = 0;
        std::string key; ///< Empty if the call wasn't worth looking up.
        qint64 stepsBefore = 0;
        qint64 era = 0;
    };
    struct Answer {
        Value value;
        bool isCutShort = false;
    };

    Memo(Budget &budget, Reads &reads, const Variables &variables, qsizetype functions);

    Call begin(int function, std::span<const Value> arguments);
    std::optional<Answer> recall(const Call &call);
    void finish(Call &call, const Answer &answer);
    /// Must follow any change of a definition or a setting. The calls that are under way are not remembered either.
    void forget();

private:
    /// A copy that holds nothing of the budget's, or of a roll that was only borrowed.
    struct Entry {
        Type type = Type::Number;
        int number = 0;
        Sequence sequence;
        Pool pool;
        bool isCutShort = false;
        qint64 steps = 0;
    };

    std::string keyFor(int function, std::span<const Value> arguments);
    bool pay(int function, qint64 steps);
    void clear();

    Budget &m_budget;
    Reads &m_reads;
    const Variables &m_variables;
    std::vector<qint64> m_credit; ///< By function, in steps.
    std::unordered_map<std::string, Entry> m_entries;
    qint64 m_bytes = 0;
    qint64 m_era = 0; ///< How often everything has been forgotten.
};

} // namespace fyrd::dicecode
