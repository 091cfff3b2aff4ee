#pragma once

#include "Output.h"
#include "model/base/JsonReader.h"
#include "model/base/Language.h"
#include "model/games/Systems.h"
#include "model/scenario/Scenario.h"

#include <QCommandLineParser>

namespace fyrd {

enum class ExitStatus { Done, FoundErrors, Refused };

/// One run of a subcommand: its parsed arguments, the games, and standard output.
class Call {
public:
    Call(const QCommandLineParser &parser, const Systems &systems, Language &language, Output &output);

    const Systems &systems() const { return m_systems; }

    Language &language() const { return m_language; }
    QStringList words() const { return m_parser.positionalArguments(); }
    /// Returns the only argument that isn't an option. \a name is what the usage line calls it.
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

    /// Adds whatever the user should know about the file to the notes().
    Result<Scenario> openScenario(const QString &path);
    void note(const QString &text) { m_notes << text; }
    /// The notes go to standard error if the command succeeds.
    const QStringList &notes() const { return m_notes; }

    bool canPrint() const { return m_output.result().has_value(); }
    void printLine(const QString &text) { m_output.printLine(text); }
    void printJson(const QJsonValue &objectOrArray);

private:
    const QCommandLineParser &m_parser;
    const Systems &m_systems;
    Language &m_language;
    Output &m_output;
    QStringList m_notes;
};

} // namespace fyrd
