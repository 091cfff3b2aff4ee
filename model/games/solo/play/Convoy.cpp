#include "Convoy.h"

#include "AmbushPoints.h"
#include "Column.h"
#include "Herd.h"
#include "model/base/Tr.h"
#include "model/counting/Counting.h"

namespace fyrd::solo {

namespace {

constexpr auto sendsNews = "send-news";

struct Errand {
    static constexpr auto key = "errand";

    void remember(Memory &memory)
    {
        memory.keep("isKraalBurnt", isKraalBurnt);
        memory.keep("across", across);
    }

    bool isKraalBurnt = false;
    QStringList across; ///< The wagons that have left by the far edge.
};

bool isWagon(const Unit &unit)
{
    return unit.troop == u"wagon";
}

void burnKraal(Umpire &umpire, Errand &errand)
{
    const Table::Piece *kraal = pieceLike(umpire, TerrainLook::Huts);
    const auto isInside = [kraal](const Body &body) { return body.ground.overlaps(kraal->ground); };
    if (!kraal || errand.isKraalBurnt || std::ranges::any_of(HiddenEnemy::units(umpire), isInside))
        return;
    const QList<Body> column = umpire.bodies(Role::Attacker);
    if (const auto burner = std::ranges::find_if(column, isInside); burner != column.end()) {
        errand.isKraalBurnt = true;
        findById(umpire.table.terrain, kraal->id)->label = Tr::tr("%1 (burnt)").arg(kraal->title());
        umpire.tell(
            {Tr::tr("%1 is burnt, by %2.").arg(kraal->title(), umpire.titleOf(burner->id)), "convoy", burner->id},
            EventKind::Objective);
    }
}

void takeWagonsOff(Umpire &umpire, Errand &errand)
{
    const QRectF farEdge = umpire.table.board.strip(opposite(umpire.table.force(Role::Attacker)->edge), inch);
    for (const Body &body : umpire.bodies(Role::Attacker)) {
        if (isWagon(body)
            && (farEdge.intersects(body.ground.bounds()) || !umpire.table.board.rect().contains(body.centre()))) {
            umpire.unit(body.id).position.reset();
            errand.across << body.id;
            umpire.tell({Tr::tr("%1 leave by the far edge.").arg(umpire.titleOf(body.id)), "convoy", body.id},
                        EventKind::Objective);
        }
    }
}

void judge(Umpire &umpire, const Errand &errand)
{
    QList<Unit> wagons = umpire.table.force(Role::Attacker)->units;
    wagons.removeIf(std::not_fn(isWagon));
    const bool haveGone = !wagons.isEmpty() && std::ranges::all_of(wagons, [&](const Unit &unit) {
        return unit.modelsLeft() == 0 || errand.across.contains(unit.id);
    });
    if (haveGone && errand.across.isEmpty())
        umpire.conclude(Role::Defender, {Tr::tr("The wagons are lost, and the convoy has failed."), "convoy"});
    else if (haveGone && (errand.isKraalBurnt || !pieceLike(umpire, TerrainLook::Huts)))
        umpire.conclude(
            Role::Attacker,
            {Tr::tr("The convoy is through, in move %1, and its orders are carried out.").arg(umpire.turn()),
             "convoy"});
    else if (umpire.turn() == umpire.table.turns)
        umpire.conclude(Role::Defender, {Tr::tr("The last move is over, and the convoy has failed."), "convoy"});
}

} // namespace

void Convoy::prepare(Scenario &table) const
{
    holdBackColumn(table);
    notePlaces(table);
}

QList<Routine> Convoy::routines(const Scenario &table) const
{
    return table.battle->conclusion ? QList<Routine>() : QList{endOfMove("convoy")};
}

QList<Routine> Convoy::routinesOf(const Scenario &table, const Unit &unit) const
{
    if (unit.troop == u"scouts" && unit.isDeployed() && awaitsNews(table))
        return {{sendsNews, Tr::tr("Send News to the Column"), "arrival"}};
    return {};
}

void Convoy::describe(const Scenario &table, BattleStanding &standing) const
{
    const auto errand = recall<Errand>(table);
    const auto count = [&](QLatin1String kind) { return std::ranges::count(table.markers, kind, &Marker::kind); };
    // A side that has only a herd is not beaten by losing it.
    standing.score = {Tr::tr("Points to clear: %1 · Blinds: %2 · Cards: %3")
                          .arg(count(ambushPointKind))
                          .arg(count(Marker::blindKind))
                          .arg(count(HiddenEnemy::cardKind))};
    for (const ItemId &id : errand.across)
        standing.remarks[id] = Tr::tr("Safely across");
}

Result<> Convoy::run(const GivenOrder &routine, Umpire &umpire) const
{
    if (routine.order == sendsNews)
        return sendNews(umpire);

    auto errand = recall<Errand>(umpire.table);
    takeWagonsOff(umpire, errand);
    HiddenEnemy enemy(umpire);
    enemy.turnCardsInSight();
    clearPoints(umpire, enemy);
    burnKraal(umpire, errand);
    store(umpire.table, errand);
    judge(umpire, errand);
    if (umpire.table.battle->conclusion)
        return {};
    rollForThreats(umpire, enemy);
    enemy.move();
    spoilPoints(umpire);
    moveHerds(umpire);
    moveColumn(umpire);
    notePlaces(umpire.table);
    beginNextTurn(umpire.table);
    return {};
}

} // namespace fyrd::solo
