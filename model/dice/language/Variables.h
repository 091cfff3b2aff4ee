#pragma once

#include "Value.h"

#include <utility>
#include <vector>

namespace fyrd::dicecode {

/// A function sees its callers' variables, and what it assigns is its own. So each name has one place, and a call puts
/// back whatever it covered.
class Variables {
public:
    explicit Variables(qsizetype count)
        : m_bindings(count)
    {
    }

    int depth() const { return m_depth; }
    const Value *find(int variable) const
    {
        return m_bindings[variable].depth < 0 ? nullptr : &m_bindings[variable].value;
    }

    /// The current call's own copy of the variable, to assign to.
    Value &own(int variable)
    {
        Binding &binding = m_bindings[variable];
        if (binding.depth != m_depth)
            cover(variable);
        return binding.value;
    }

    size_t enter()
    {
        ++m_depth;
        return m_covered.size();
    }

    void leave(size_t mark)
    {
        for (; m_covered.size() > mark; m_covered.pop_back()) {
            Binding &binding = m_bindings[m_covered.back().variable];
            binding.depth = m_covered.back().depth;
            if (binding.depth >= 0) {
                binding.value = std::move(m_values.back());
                m_values.pop_back();
            } else if (!binding.value.isNumber()) {
                binding.value = Value();
            }
        }
        --m_depth;
    }

    qsizetype covered() const { return std::ssize(m_covered); }

private:
    struct Binding {
        Value value;
        int depth = -1; ///< The depth of the call that assigned the value.
    };
    struct Covered {
        int variable;
        int depth;
    };

    void cover(int variable)
    {
        Binding &binding = m_bindings[variable];
        m_covered.push_back({variable, binding.depth});
        if (std::exchange(binding.depth, m_depth) >= 0)
            m_values.push_back(std::exchange(binding.value, Value()));
    }

    std::vector<Binding> m_bindings;
    std::vector<Covered> m_covered;
    std::vector<Value> m_values; ///< The earlier values of the covered variables that had one.
    int m_depth = 0;
};

} // namespace fyrd::dicecode
