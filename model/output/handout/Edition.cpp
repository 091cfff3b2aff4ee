#include "Edition.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace fyrd {

QList<Reader> readersOf(const Scenario &scenario)
{
    QList<Reader> readers{Reader::Umpire, Reader::Players, Reader::Attacker, Reader::Defender};
    for (const Reader &side : {Reader(Reader::Attacker), Reader(Reader::Defender)}) {
        const Force *force = scenario.force(*sideOf(side));
        for (const Command &command : force ? force->commands : QList<Command>())
            readers << Reader(side.kind, command.id);
    }
    return readers;
}

QString idOf(const Scenario &scenario, const Reader &reader)
{
    if (reader.command.isEmpty())
        return readerIds(reader.kind);

    QStringList taken = readerIds.all() << "all";
    if (const Force *enemy = scenario.force(opposite(*sideOf(reader))))
        taken += idsOf(enemy->commands);
    return taken.contains(reader.command, Qt::CaseInsensitive) ? readerIds(reader.kind) + u'-' + reader.command
                                                               : reader.command;
}

const Command *commandOf(const Scenario &scenario, const Reader &reader)
{
    const Force *force = reader.command.isEmpty() ? nullptr : scenario.force(*sideOf(reader));
    return force ? findById(force->commands, reader.command) : nullptr;
}

std::optional<Role> sideOf(const Reader &reader)
{
    return reader.kind == Reader::Attacker   ? std::optional(Role::Attacker)
           : reader.kind == Reader::Defender ? std::optional(Role::Defender)
                                             : std::nullopt;
}

Table tableFor(const GameSystem &game, const Scenario &scenario, const Reader &reader)
{
    const Table table(game, scenario);
    if (commandOf(scenario, reader))
        return table.seenBy(*sideOf(reader), reader.command);
    return reader.kind == Reader::Umpire ? table : table.seenBy(sideOf(reader));
}

bool leavesSecretsOut(const GameSystem &game, const Scenario &scenario, const Reader &reader)
{
    return tableFor(game, scenario, reader).scenario != Table(game, scenario).scenario;
}

QString nameOfCopy(const Scenario &scenario, const Reader &reader)
{
    if (const Command *command = commandOf(scenario, reader))
        return Tr::tr("the copy for %1").arg(abridged(command->title(), 60));
    switch (reader.kind) {
    case Reader::Umpire: return Tr::tr("the umpire's copy");
    case Reader::Attacker: return Tr::tr("the attacker's copy");
    case Reader::Defender: return Tr::tr("the defender's copy");
    case Reader::Players: break;
    }
    return Tr::tr("the players' copy");
}

QString pathOfCopy(const QString &path, const Scenario &scenario, const Reader &reader)
{
    // A command's id may be any text. One that is no plain word is numbered, so that no two copies share a name.
    static const QRegularExpression plainWord(R"(\A[a-z0-9_-]{1,40}\z)");
    const QString id = idOf(scenario, reader);
    const QString word
        = id.contains(plainWord) ? id : QStringLiteral("copy.%1").arg(readersOf(scenario).indexOf(reader) + 1);
    const qsizetype suffix = QFileInfo(path).suffix().size();
    return QString(path).insert(path.size() - (suffix > 0 ? suffix + 1 : 0), u'-' + word);
}

QString runningTitleOf(const Table &table, const Reader &reader)
{
    return abridged(table.scenario.title, 60) + " · " + nameOfCopy(table.scenario, reader);
}

QString describeScenario(const Table &table, LengthUnit unit)
{
    const Scenario &scenario = table.scenario;
    return QStringList{table.game->catalogue().name, table.game->setupOf(scenario).name,
                       formatByTape(scenario.board.width, scenario.board.depth, unit),
                       scenario.turns > 0 ? Tr::tr("%n turn(s)", nullptr, scenario.turns) : Tr::tr("no turn limit")}
        .join(" · ");
}

} // namespace fyrd
