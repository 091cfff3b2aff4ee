#include "Procedure.h"

#include "model/support/Tr.h"

#include <algorithm>

namespace fyrd {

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
                           .arg(m_procedure->path(), key.simplified().left(80)));
    return input->parse(text).map([&](const InputValue &value) { m_given.insert(input->key, value); });
}

void Request::set(const QString &key, const InputValue &value)
{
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

Answer Request::solve(Detail detail) const
{
    for (const Input &input : m_procedure->inputs) {
        if (isReplaced(input) && m_given.contains(input.key))
            return refuse(Tr::tr("Give %1 or %2, not both.").arg(input.replacedBy, input.key), input.article);
    }
    return m_procedure->solver(*this, detail);
}

} // namespace fyrd
