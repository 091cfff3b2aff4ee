#include "TownForce.h"

#include "model/base/Tr.h"
#include "model/counting/Newcomers.h"
#include "model/scenario/Shapes.h"

namespace fyrd::solo {

namespace {

constexpr int yardsThroughTown = 1000;
constexpr int movesInRound = 4;

/// From in front of the stockade to the building that is farthest from it, which is the warehouses.
QLineF wayThroughTown(const Umpire &umpire)
{
    const Board &board = umpire.table.board;
    const Edge home = umpire.table.force(Role::Attacker)->edge;
    const Table::Piece *stockade = pieceLike(umpire, TerrainLook::Stakes);
    const QPointF gate = stockade ? middleOf(*stockade) : board.strip(opposite(home), board.depth / 2).center();
    QPointF goal = gate;
    for (const Table::Piece &piece : umpire.pieces()) {
        if (piece.type.look == TerrainLook::Roof && distance(gate, piece.centre) > distance(gate, goal))
            goal = piece.centre;
    }
    const QPointF back = stepOn(facingFrom(home) + 180, 2 * inch);
    return {gate + back, goal + back};
}

} // namespace

void TownForce::remember(Memory &memory)
{
    memory.keep("unit", unit);
    memory.keep("stage", m_stage, Stage::Beaten);
    memory.keep("nextMove", m_nextMove);
    memory.keep("warningMove", m_warningMove);
    memory.keep("militia", m_militia);
    memory.keep("yards", m_yards, 0, yardsThroughTown);
}

QString TownForce::remark() const
{
    switch (m_stage) {
    case Stage::Hidden: return Tr::tr("On its way to the town");
    case Stage::Stockade: return Tr::tr("Facing militia, %n band(s) strong", nullptr, m_militia);
    case Stage::Town: return Tr::tr("%1 yards from the warehouses").arg(m_yards);
    case Stage::Done: return Tr::tr("Holds the warehouses");
    default: return Tr::tr("Thrown back");
    }
}

void TownForce::endMove(Umpire &umpire)
{
    if (!umpire.table.unit(unit))
        return;
    if (umpire.turn() == m_warningMove)
        umpire.tell({Tr::tr("The defending general is told of the attack on the town."), "stockade"});
    if (umpire.turn() < std::max(firstRoll, m_nextMove))
        return;
    if (m_stage == Stage::Hidden)
        approach(umpire);
    else if (m_stage == Stage::Stockade)
        fight(umpire);
    else if (m_stage == Stage::Town)
        advance(umpire);
    else if (m_stage == Stage::Repulsed)
        awaitMilitia(umpire);
}

void TownForce::approach(Umpire &umpire)
{
    const QString title = umpire.titleOf(unit);
    if (umpire.rollOne({Tr::tr("Roll a die for news of %1.").arg(title), "town-force", unit}) < 6) {
        umpire.tell({Tr::tr("%1: no sign of it.").arg(title), "town-force", unit}, EventKind::Check);
        return;
    }
    umpire.unit(unit).arrives.reset();
    umpire.unit(unit).facing = facingFrom(umpire.table.force(Role::Attacker)->edge);
    placeNear(umpire.game(), umpire.table, unit, wayThroughTown(umpire).p1());
    umpire.tell({Tr::tr("%1 reaches the stockade.").arg(title), "town-force", unit}, EventKind::Objective);

    const Umpire::Reading found = umpire.rollOn("stockade", unit);
    umpire.tell({found.row.text + u'.', "stockade", unit});
    m_stage = found.total == 6 ? Stage::Stockade : Stage::Town;
    m_nextMove = umpire.turn() + (found.total == 6 ? movesInRound : found.total >= 3 ? 2 : 1);
    m_warningMove = found.total >= 5 ? umpire.turn() + 4 : 0;
    for (int die = found.total; die == 6;) {
        die = umpire.rollOne({Tr::tr("Roll a die for the companies of militia."), "stockade"});
        m_militia += die;
    }
    if (m_militia > 0)
        umpire.tell({Tr::tr("Militia hold the stockade, %n band(s) strong. Take them from the defender's force.",
                            nullptr, m_militia),
                     "stockade"});
}

void TownForce::fight(Umpire &umpire)
{
    enum Outcome { ThrownBack, Undecided, OneBreaks, AllBreak };
    const QStringList outcomes{Tr::tr("Thrown back"), Tr::tr("No result"), Tr::tr("One breaks"), Tr::tr("All break")};
    int outcome = umpire.choose(QStringList{Tr::tr("Roll")} + outcomes,
                                {Tr::tr("A round at the stockade is fought by another game's rules. Roll on Fyrd's "
                                        "table, or say how it went."),
                                 "stockade", unit})
                  - 1;
    QString text = outcomes.value(outcome);
    if (outcome < 0) {
        const Umpire::Reading rolled = umpire.rollOn("stockade-fight", unit);
        outcome = rolled.total == 1   ? ThrownBack
                  : rolled.total == 6 ? AllBreak
                  : rolled.total >= 4 ? OneBreaks
                                      : Undecided;
        text = rolled.row.text;
    }
    umpire.tell({Tr::tr("At the stockade: %1.").arg(text), "stockade", unit}, EventKind::Melee);
    m_militia = outcome == AllBreak ? 0 : m_militia - int(outcome == OneBreaks);
    m_stage = outcome == ThrownBack ? Stage::Repulsed : m_militia == 0 ? Stage::Town : Stage::Stockade;
    m_nextMove = umpire.turn() + (m_stage == Stage::Stockade ? movesInRound : 1);
}

void TownForce::advance(Umpire &umpire)
{
    const QString title = umpire.titleOf(unit);
    const int pace = 75 + 25 * umpire.rollOne({Tr::tr("%1: roll a die for its pace.").arg(title), "warehouses", unit});
    const Umpire::Reading problem = umpire.rollOn("town-problem", unit);
    const int made = problem.total == 1 ? 0 : problem.total == 2 ? pace / 2 : pace;
    m_yards = std::max(0, m_yards - made);
    placeNear(umpire.game(), umpire.table, unit,
              wayThroughTown(umpire).pointAt(1 - double(m_yards) / yardsThroughTown));
    umpire.tell({Tr::tr("%1. It makes %2 yards.").arg(title + ": " + problem.row.text, QString::number(made)),
                 "warehouses", unit},
                EventKind::Move);
    if (m_yards == 0) {
        m_stage = Stage::Done;
        umpire.tell({Tr::tr("The warehouses are taken."), "warehouses", unit}, EventKind::Objective);
    }
}

void TownForce::awaitMilitia(Umpire &umpire)
{
    if (!umpire.table.force(Role::Defender)
        || umpire.rollOne({Tr::tr("Roll a die for the victorious militia."), "stockade"}) < 6) {
        umpire.tell({Tr::tr("The victorious militia have not yet joined Gates."), "stockade"}, EventKind::Check);
        return;
    }
    m_stage = Stage::Beaten;
    const bool takesFirst = umpire.rollOne({Tr::tr("Roll a die for the track that they take."), "stockade"}) <= 3;
    const QRectF rear = umpire.table.board.strip(umpire.table.force(Role::Defender)->edge, 4 * inch);
    const QPointF spot = takesFirst ? (rear.center() + wayThroughTown(umpire).p2()) / 2 : rear.center();
    const Unit militia{.troop = "militia",
                       .name = Tr::tr("Town militia"),
                       .models = 10,
                       .facing = facingFrom(umpire.table.force(Role::Defender)->edge)};
    const ItemId id = addUnit(umpire.game(), umpire.table, Role::Defender, militia, spot);
    umpire.tell({takesFirst
                     ? Tr::tr("The victorious militia join Gates by the first track, with a token of their own.")
                     : Tr::tr("The victorious militia join Gates by the second track, with a token of their own."),
                 "stockade", id},
                EventKind::Objective);
}

} // namespace fyrd::solo
