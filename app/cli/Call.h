#pragma once

#include "model/support/JsonReader.h"
#include "model/support/Language.h"
#include "model/systems/Systems.h"

#include <QCommandLineParser>
#include <QTextStream>

namespace fyrd {

enum class ExitStatus { Done, FoundErrors, Refused };

/// One run of a subcommand: its parsed arguments, the games, and standard output.
class Call {
public:
    Call(const QCommandLineParser &parser, const Systems &systems, Language &language);

    const Systems &systems() const { return m_systems; }

    Language &language() const { return m_language; }
    QStringList words() const { return m_parser.positionalArguments(); }
    /// The only word that isn't an option. \a name is what the usage line calls it.
    Result<QString> soleWord(const QString &name) const;
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString value(const QString &option) const { return m_parser.value(option); }
    Result<QString> required(const QString &option) const;
    Result<qint64> integer(const QString &option, qint64 min, qint64 max, qint64 fallback) const;

    template<typename Enum, std::size_t Count>
    Result<Enum> choice(const QString &option, const EnumIds<Enum, Count> &ids, Enum fallback) const
    {
        if (const std::optional<Enum> chosen = has(option) ? ids.parse(value(option).trimmed()) : fallback)
            return *chosen;
        return notOneOf(option, ids.all());
    }
    tl::unexpected<QString> notOneOf(const QString &option, const QStringList &ids) const;

    void printLine(const QString &text);
    void printJson(const QJsonValue &objectOrArray);

private:
    const QCommandLineParser &m_parser;
    const Systems &m_systems;
    Language &m_language;
    QTextStream m_output{stdout};
};

} // namespace fyrd
