#include "Validation.h"

#include "Kinds.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/game/TroopRules.h"

namespace fyrd {

namespace {

class IdCheck {
public:
    explicit IdCheck(const GameSystem &game)
        : m_game(game)
    {
    }

    template<typename List>
    void expect(const QString &id, const List &known, const QString &place, qsizetype index = -1)
    {
        if (m_fault.isEmpty() && !findById(known, id))
            m_fault = Tr::tr("%1 is “%2”, but %3")
                          .arg(index < 0 ? place : place.arg(index), abridged(id, 80),
                               JsonReader::mustBeOneOf(idsOf(known)));
    }

    void force(const Force &force, const QString &prefix)
    {
        expect(force.faction, m_game.catalogue().factions, prefix + "faction");
        for (qsizetype unit = 0; unit < force.units.size(); ++unit) {
            const QList<Hero> &heroes = force.units[unit].heroes;
            for (qsizetype hero = 0; hero < heroes.size(); ++hero)
                expect(heroes[hero].kind, m_game.catalogue().heroes,
                       prefix + QStringLiteral("units[%1].heroes[%2].kind").arg(unit), hero);
        }
    }

    void customTroops(const QList<TroopDesign> &troops)
    {
        const DesignRules *rules = m_game.designRules();
        const QList<TroopPart> tiers = rules ? rules->tiers() : QList<TroopPart>();
        const QList<TroopPart> talents = rules ? rules->talents() : QList<TroopPart>();
        for (qsizetype i = 0; i < troops.size(); ++i) {
            expect(troops[i].tier, tiers, "customTroops[%1].tier", i);
            for (const QString &talent : troops[i].talents)
                expect(talent, talents, "customTroops[%1].talents", i);
        }
    }

    Result<> result() const { return m_fault.isEmpty() ? Result<>() : failure(m_fault); }

private:
    QString m_fault;
    const GameSystem &m_game;
};

} // namespace

Result<> validate(const GameSystem &game, const Scenario &scenario)
{
    const Catalogue &catalogue = game.catalogue();
    IdCheck check(game);
    check.expect(scenario.setup, catalogue.setups, "setup");
    const QList<TerrainKind> kinds = terrainKinds(game, scenario);
    for (qsizetype i = 0; i < scenario.terrain.size(); ++i)
        check.expect(scenario.terrain[i].kind, kinds, "terrain[%1].kind", i);
    for (qsizetype i = 0; i < scenario.forces.size(); ++i)
        check.force(scenario.forces[i], QStringLiteral("forces[%1].").arg(i));
    check.customTroops(scenario.customTroops);
    for (const RulingSwitch &ruling : catalogue.switches) {
        if (scenario.rulings.contains(ruling.id))
            check.expect(scenario.rulings[ruling.id], ruling.readings, "rulings." + ruling.id);
    }
    return check.result();
}

Result<> validate(const GameSystem &game, const Warband &warband)
{
    if (warband.system != game.id())
        return failure(Tr::tr("is a warband for “%1”, not for %2").arg(warband.system, game.catalogue().name));
    IdCheck check(game);
    check.force(warband.force, {});
    check.customTroops(warband.customTroops);
    return check.result();
}

} // namespace fyrd
