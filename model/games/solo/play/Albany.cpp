#include "Albany.h"

#include "FlankMarch.h"
#include "TownForce.h"
#include "model/base/Tr.h"
#include "model/counting/Counting.h"

namespace fyrd::solo {

namespace {

constexpr auto drawsToken = "draw-token";

/// The tokens that are left are those of the units that haven't been activated, and the blanks.
struct TokenBag {
    static constexpr auto key = "tokens";
    static constexpr int blanks = 2;

    void remember(Memory &memory)
    {
        memory.keep("blanksDrawn", blanksDrawn, 0, blanks);
        memory.keep("latest", latest);
    }

    /// A blank is an empty id.
    QList<ItemId> tokensLeft(const Scenario &table) const
    {
        const ItemId townForce = recall<TownForce>(table).unit;
        QList<ItemId> tokens;
        for (const Force &force : table.forces) {
            for (const Unit &unit : force.units) {
                if (unit.isDeployed() && unit.modelsLeft() > 0 && !unit.state.activated && unit.id != townForce)
                    tokens << unit.id;
            }
        }
        return tokens + QList<ItemId>(blanks - blanksDrawn);
    }

    int blanksDrawn = 0;
    QString latest; ///< What the last draw of this move said.
};

void drawToken(Umpire &umpire)
{
    auto bag = recall<TokenBag>(umpire.table);
    const QList<ItemId> tokens = bag.tokensLeft(umpire.table);
    const int drawn = umpire.draw(
        Distribution::die(int(tokens.size())),
        {Tr::tr(
             "Draw one of %1 tokens. They are the units still to act, in the order of the lists, and then the blanks.")
             .arg(tokens.size()),
         "activation"});
    const ItemId &id = tokens[drawn - 1];
    if (id.isEmpty())
        ++bag.blanksDrawn;
    else
        umpire.unit(id).state.activated = true;
    bag.latest
        = id.isEmpty() ? Tr::tr("A blank is drawn.") : Tr::tr("The token of %1 is drawn.").arg(umpire.titleOf(id));
    store(umpire.table, bag);
    umpire.tell({bag.latest, "activation", id}, EventKind::Order);
}

template<typename Detachment>
void endMoveOf(Umpire &umpire)
{
    auto detachment = recall<Detachment>(umpire.table);
    detachment.endMove(umpire);
    store(umpire.table, detachment);
}

} // namespace

void Albany::prepare(Scenario &table) const
{
    Force &force = *table.force(Role::Attacker);
    const auto detach = [&]<typename Detachment>(Detachment detachment, int firstRoll) {
        const auto unit
            = std::ranges::find_if(force.units, [](const Unit &each) { return !each.position && !each.arrives; });
        if (unit == force.units.end())
            return;
        unit->arrives = Arrival{.turn = firstRoll, .on = 6, .edges = {force.edge}};
        detachment.unit = unit->id;
        store(table, detachment);
    };
    detach(FlankMarch(), FlankMarch::firstSmoke);
    detach(TownForce(), TownForce::firstRoll);
}

QList<Routine> Albany::routines(const Scenario &table) const
{
    if (recall<TokenBag>(table).tokensLeft(table).size() <= TokenBag::blanks)
        return {endOfMove("albany")};
    return {{drawsToken, Tr::tr("Draw a Token"), "activation"}, endOfMove("albany")};
}

void Albany::describe(const Scenario &table, BattleStanding &standing) const
{
    const auto bag = recall<TokenBag>(table);
    const int draws = int(bag.tokensLeft(table).size()) - TokenBag::blanks;
    standing.score << bag.latest
                   << (draws > 0 ? Tr::tr("%n token(s) to draw.", nullptr, draws)
                                 : Tr::tr("Units that did nothing may now fire or rally."));
    standing.score.removeAll(QString());
    const auto town = recall<TownForce>(table);
    standing.remarks[town.unit] = town.remark();
    if (const Unit *flank = table.unit(recall<FlankMarch>(table).unit); flank && flank->arrives)
        standing.remarks[flank->id]
            = standing.turn > FlankMarch::firstMove ? Tr::tr("Somewhere on the flank") : Tr::tr("Sets out on move six");
}

Result<> Albany::run(const GivenOrder &routine, Umpire &umpire) const
{
    if (routine.order == drawsToken) {
        drawToken(umpire);
        return {};
    }
    umpire.tell({Tr::tr("The move ends."), "activation"});
    endMoveOf<FlankMarch>(umpire);
    endMoveOf<TownForce>(umpire);
    store(umpire.table, TokenBag());
    beginNextTurn(umpire.table);
    return {};
}

} // namespace fyrd::solo
