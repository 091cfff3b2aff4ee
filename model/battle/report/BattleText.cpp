#include "BattleText.h"

#include "model/base/Tr.h"

namespace fyrd {

QString titleOfTurn(int turn, int last)
{
    if (turn > 0 && last > 0)
        return Tr::tr("Turn %1 of %2").arg(turn).arg(last);
    return turn > 0 ? Tr::tr("Turn %1").arg(turn) : Tr::tr("Before the battle");
}

QString describeDice(const QList<int> &dice)
{
    constexpr qsizetype mostShown = 40;
    QStringList faces;
    for (const int face : dice.mid(0, mostShown))
        faces << QString::number(face);
    return faces.join(u' ') + (dice.size() > mostShown ? " …" : "");
}

QString wordFor(CommanderKind kind)
{
    switch (kind) {
    case CommanderKind::Steady: return Tr::tr("steady");
    case CommanderKind::Cunning: return Tr::tr("cunning");
    case CommanderKind::Green: return Tr::tr("green", "a commander");
    case CommanderKind::Random: return Tr::tr("random", "a commander");
    case CommanderKind::Hold: return Tr::tr("hold", "a commander");
    case CommanderKind::Rush: return Tr::tr("rush", "a commander");
    }
    return {};
}

QString describeMatch(ByRole<CommanderKind> commanders, quint64 seed)
{
    return Tr::tr("%1 attacks %2, seed %3").arg(wordFor(commanders.attacker), wordFor(commanders.defender)).arg(seed);
}

QStringList storyOf(const BattleAccount &account)
{
    QStringList lines;
    int turn = -1;
    for (const ToldEvent &event : account.events) {
        if (event.kind == EventKind::End)
            return lines << QString() << event.text;
        if (std::exchange(turn, event.turn) != event.turn)
            lines << QString() << titleOfTurn(turn);
        lines << (event.opens ? "  " : "      ") + event.text
                     + (event.dice.isEmpty() ? QString() : "  [" + describeDice(event.dice) + u']');
    }
    return lines;
}

QStringList caveatsOf(const PreparedBattle &battle)
{
    QStringList lines;
    for (const QString &sentence : battle.ignored())
        lines << "  " + sentence;
    if (!lines.isEmpty())
        lines = QStringList{QString(), Tr::tr("Not played:")} + lines;
    return battle.simplifications().isEmpty() ? lines : lines + QStringList{QString(), battle.simplifications()};
}

} // namespace fyrd
