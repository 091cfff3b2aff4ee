#pragma once

#include "model/odds/Procedure.h"

namespace fyrd {

/// Makes \a inputs one side's: under \a heading, with "prefix." before each key.
inline QList<Input> inputsOfSide(const QString &prefix, const QString &heading, QList<Input> inputs)
{
    for (Input &input : inputs) {
        input.key.prepend(prefix + u'.');
        for (QString *other : {&input.replacedBy, &input.narrowedBy}) {
            if (!other->isEmpty())
                other->prepend(prefix + u'.');
        }
        input.group = heading;
    }
    return inputs;
}

/// Reads one side's inputs.
class SideOf {
public:
    SideOf(const Request &request, const QString &prefix)
        : m_request(request)
        , m_prefix(prefix + u'.')
    {
    }

    bool flag(const char *key) const { return m_request.get<bool>(m_prefix + key); }
    int number(const char *key) const { return m_request.get<int>(m_prefix + key); }
    QString choice(const char *key) const { return m_request.get<QString>(m_prefix + key); }
    QStringList choices(const char *key) const { return m_request.get<QStringList>(m_prefix + key); }

private:
    const Request &m_request;
    QString m_prefix;
};

} // namespace fyrd
