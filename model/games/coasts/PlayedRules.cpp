#include "PlayedRules.h"

#include "Exchanges.h"
#include "model/base/Tr.h"

#include <algorithm>

namespace fyrd::coasts {

using namespace skirmish;

namespace {

using skirmish::Order;

constexpr double inch = centimetresPer(LengthUnit::Inch);
constexpr int formUpOrder = 5;

int numberFor(const Group &group, Order order)
{
    switch (order) {
    case Order::Charge: return group.melee;
    case Order::Shoot: return group.missile;
    case Order::FormUp: return formUpOrder;
    case Order::Envelop: return envelopOrder;
    default: return group.move;
    }
}

Prospect::Fate fateOf(const Party &party, const Distribution &hits)
{
    const Suffering suffering = suffer(party, hits);
    return {float(suffering.meanWithRouts), float(1 - suffering.losses.exactly(0)), float(suffering.fates[Retreats]),
            float(suffering.fates[Routed])};
}

void add(Prospect::Fate &sum, const Prospect::Fate &fate, double weight)
{
    for (const auto part :
         {&Prospect::Fate::wounds, &Prospect::Fate::hurt, &Prospect::Fate::shaken, &Prospect::Fate::gone})
        sum.*part += float(weight) * fate.*part;
}

class PlayedRules final : public Rules {
public:
    explicit PlayedRules(QList<Group> groups)
        : m_groups(std::move(groups))
    {
    }

    Style style() const override
    {
        constexpr int usualTurns = 12;
        Style style{
            {.gap = 3 * inch, .turns = usualTurns, .sequence = Skeleton::Sequence::Sides, .failureEndsTurn = true},
            inch};
        style.shotsHeedDistance = style.difficultGivesCover = false;
        style.obstaclesStop = true;
        style.depthOfWoods = 3 * inch;
        return style;
    }

    void complete(Profile &profile) const override
    {
        const QStringList stats = profile.troop.figures.keys();
        const auto has = [&](const char *trait) { return findById(profile.troop.talents, trait) != nullptr; };
        profile.move = {int(stats.indexOf("distance")), inch};
        profile.range = {int(stats.indexOf("range")), inch};
        profile.ignoresDifficult = has("nimble");
        profile.mayCloseUp = has("defensive");
        profile.mayFormWall = has("shieldwall");
        profile.mayEvade = has("elusive");
    }

    int supportOf(const Battlefield &field, const BattleState &state, int unit) const override
    {
        const Formation &self = state.units[unit];
        const bool isLed = std::ranges::any_of(state.units, [&](const Formation &other) {
            return other.leads && other.side == self.side && other.isFree()
                   && other.box.isWithin(self.box, captainsReach);
        });
        return int(isLed) - int(Company::of(field, state, self.side).isUnderHalf());
    }

    double chanceToObey(const Fighter &unit, Order order) const override
    {
        return twoDice().atLeast(numberFor(partyOf(m_groups, unit).group, order));
    }

    Prospect prospectOf(const Attack &attack, const std::stop_token &) const override
    {
        const Party actor = partyOf(m_groups, attack.actor);
        const Party target = partyOf(m_groups, attack.target, attack.cover);
        Prospect prospect{float(chanceToObey(attack.actor, attack.order))};
        if (shoots(attack.order)) {
            prospect.target = fateOf(target, hitsOn(target, actor.dice(), actor.group.shoot));
            return prospect;
        }
        // Only a commander allows for an Elusive target, and he takes its shot and the fight to be apart.
        double meets = 1;
        if (attack.target.evades) {
            const double evades = twoDice().atLeast(reactionTest);
            const int gap = attack.distance + target.group.distance / 2;
            const Prospect::Fate shot = gap <= target.group.range
                                            ? fateOf(actor, hitsOn(actor, target.dice(), target.group.shoot))
                                            : Prospect::Fate();
            add(prospect.actor, shot, evades);
            meets -= evades * (gap > actor.group.distance ? 1 : shot.shaken + shot.gone);
        }
        add(prospect.actor, fateOf(actor, defendersHits(target, actor, 1)), meets);
        add(prospect.target,
            fateOf(target, hitsOn(target, actor.dice() * (attack.order == Order::Envelop ? actor.wall : 1),
                                  actor.inMelee(actor.group.attack))),
            meets);
        return prospect;
    }

    Engagement engagementOf(const Attack &attack) const override
    {
        constexpr int longestWall = 8;
        const bool isShot = shoots(attack.order);
        const bool areWalls = attack.order == Order::Charge && attack.actor.wall > 0 && attack.target.wall > 0;
        Engagement engagement{isShot ? "shot" : areWalls ? "walls" : "attack"};
        const QString target = isShot ? "target" : "defender";
        for (const auto &[side, unit] :
             {std::pair(QString(isShot ? "shooter" : "attacker"), &attack.actor), {target, &attack.target}}) {
            engagement.inputs.insert({{side + ".group", unit->profile->troop.id},
                                      {side + ".wall", std::min(unit->wall, longestWall)},
                                      {side + ".resolveBonus", unit->support},
                                      {side + ".shaken", unit->shaken}});
            if (const Group *group = findById(m_groups, unit->profile->troop.id);
                group && unit->wounds < group->strength)
                engagement.inputs[side + ".fs"] = unit->wounds;
        }
        // The odds know of no Group that has both, which only a new line of attack can bring about.
        engagement.inputs.insert(
            {{target + ".cover", attack.cover}, {target + ".closeOrder", attack.target.closeOrder && !attack.cover}});
        engagement.remarks << Tr::tr("with the order's roll");
        if (attack.actor.wounds < attack.actor.profile->wounds || attack.target.wounds < attack.target.profile->wounds)
            engagement.remarks << Tr::tr("%1 FS against %2").arg(attack.actor.wounds).arg(attack.target.wounds);
        if (attack.actor.effects != 0 || attack.target.effects != 0)
            engagement.remarks << Tr::tr("without the special rules");
        return engagement;
    }

    bool obeys(Play &play, int unit, Order order) const override
    {
        const int needed = numberFor(partyOf(m_groups, fighterOf(play.field, play.state, unit)).group, order);
        const bool passed = play.roll(unit, 2, [&] {
            return Call{Tr::tr("2D6, %1 or more %2").arg(QString::number(needed), Tr::tr("to obey the order")),
                        "activation"};
        }) >= needed;
        play.tell(event::Ordered{unit, passed});
        return passed;
    }

    void playShot(Play &play, const Action &action, const Attack &attack) const override
    {
        coasts::playShot(play, m_groups, action, attack);
    }
    void playCharge(Play &play, const Action &action, const Attack &attack, const Ray &line) const override
    {
        playAttack(play, m_groups, action, attack, line);
    }
    void recover(Play &play, int unit) const override { playRally(play, m_groups, unit); }

    void beginGo(Play &play) const override
    {
        for (int unit = 0; unit < play.state.count(); ++unit) {
            if (const Formation &self = play.state.units[unit];
                self.side != play.state.toAct || !self.shaken || !play.state.isWaiting(unit))
                continue;
            play.tell(event::Activated{unit, Order::Stand});
            play.markActivated(unit);
            recover(play, unit);
        }
    }

    QString nameOf(Order order) const override
    {
        return order == Order::Charge ? Tr::tr("Attack") : Rules::nameOf(order);
    }

    QString articleOn(Order order) const override
    {
        switch (order) {
        case Order::Run: return "movement";
        case Order::Charge: return "attack";
        case Order::Shoot: return "shooting";
        case Order::CloseOrder: return "defensive";
        case Order::FormUp: return "shieldwall";
        case Order::Envelop: return "envelop";
        default: return "whole-battles";
        }
    }
    QString articleOnMorale() const override { return "resolve"; }
    QString simplifications() const override
    {
        return Tr::tr("Fyrd plays this game with no facing, flanks or lasting melees, and each Group keeps its shape.");
    }

private:
    QList<Group> m_groups;
};

} // namespace

std::shared_ptr<const Rules> playedRulesOf(const QList<Group> &groups)
{
    return std::make_shared<PlayedRules>(groups);
}

} // namespace fyrd::coasts
