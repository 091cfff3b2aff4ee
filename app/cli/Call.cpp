#include "Call.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/games/CarriedGame.h"
#include "model/table/Prices.h"

#include <QJsonDocument>

namespace fyrd {

Call::Call(const QCommandLineParser &parser, const Systems &systems, Language &language, Output &output)
    : m_parser(parser)
    , m_systems(systems)
    , m_language(language)
    , m_output(output)
{
}

Result<QString> Call::soleWord(const QString &name) const
{
    if (words().isEmpty())
        return failure(Tr::tr("%1 is missing").arg(name));
    if (words().size() > 1)
        return failure(Tr::tr("only one %1 may be given, but “%2” follows it").arg(name, words().at(1)));
    return words().constFirst();
}

Result<QString> Call::required(const QString &option) const
{
    if (value(option).isEmpty())
        return failure(Tr::tr("--%1 is missing").arg(option));
    return value(option);
}

Result<qint64> Call::integer(const QString &option, qint64 min, qint64 max, qint64 fallback) const
{
    if (!has(option))
        return fallback;
    bool isWhole = false;
    const qint64 number = withAsciiDigits(value(option)).toLongLong(&isWhole);
    if (isWhole && number >= min && number <= max)
        return number;
    return failure(Tr::tr("--%1 is “%2”, but must be a whole number from %3 to %4")
                       .arg(option, value(option), QString::number(min), QString::number(max)));
}

tl::unexpected<QString> Call::notOneOf(const QString &option, const QStringList &ids) const
{
    return failure(Tr::tr("--%1 is “%2”, but %3").arg(option, value(option), JsonReader::mustBeOneOf(ids)));
}

Result<Scenario> Call::openScenario(const QString &path)
{
    return m_systems.openScenario(path).map([&](const Scenario &scenario) {
        for (const QString &change : repricings(m_systems.gameOf(scenario), scenario))
            m_notes << atPlace(path)(change);
        if (const QString note = noteOnCarriedGame(m_systems, scenario); !note.isEmpty())
            m_notes << atPlace(path)(note);
        return scenario;
    });
}

void Call::printJson(const QJsonValue &objectOrArray)
{
    const QJsonDocument document
        = objectOrArray.isArray() ? QJsonDocument(objectOrArray.toArray()) : QJsonDocument(objectOrArray.toObject());
    printLine(QString::fromUtf8(document.toJson(QJsonDocument::Compact)));
}

} // namespace fyrd
