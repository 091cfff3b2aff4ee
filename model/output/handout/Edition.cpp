#include "Edition.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"

#include <QFileInfo>

namespace fyrd {

std::optional<Role> sideOf(Reader reader)
{
    return reader == Reader::Attacker   ? std::optional(Role::Attacker)
           : reader == Reader::Defender ? std::optional(Role::Defender)
                                        : std::nullopt;
}

Table tableFor(const GameSystem &game, const Scenario &scenario, Reader reader)
{
    const Table table(game, scenario);
    return reader == Reader::Umpire ? table : table.seenBy(sideOf(reader));
}

bool leavesSecretsOut(const GameSystem &game, const Scenario &scenario, Reader reader)
{
    return tableFor(game, scenario, reader).scenario != scenario;
}

QString nameOfCopy(Reader reader)
{
    switch (reader) {
    case Reader::Umpire: return Tr::tr("the umpire's copy");
    case Reader::Attacker: return Tr::tr("the attacker's copy");
    case Reader::Defender: return Tr::tr("the defender's copy");
    case Reader::Players: break;
    }
    return Tr::tr("the players' copy");
}

QString pathOfCopy(const QString &path, Reader reader)
{
    const qsizetype suffix = QFileInfo(path).suffix().size();
    return QString(path).insert(path.size() - (suffix > 0 ? suffix + 1 : 0), u'-' + readerIds(reader));
}

QString runningTitleOf(const Table &table, Reader reader)
{
    return abridged(table.scenario.title, 60) + " · " + nameOfCopy(reader);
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
