#include "Solo.h"

#include "DecisionAid.h"
#include "Procedures.h"
#include "TribalRules.h"
#include "model/base/Tr.h"
#include "play/Chiefs.h"

namespace fyrd::solo {

Solo::Solo(const GameFolder &folder)
    : OpenTableGame(folder)
{
    const auto readCounter = [](JsonReader &json) {
        Troop troop{.id = json.id("id"),
                    .name = json.text("name"),
                    .article = json.optionalText("article"),
                    .mounted = json.flag("mounted")};
        troop.base = troop.mounted ? QSizeF(2.5, 5) : QSizeF(2, 2);
        troop.figures = Traits::read(json);
        troop.pools = Traits::of(troop).isChief ? poolsOfChief() : QList<Troop::Pool>();
        if (const int salvoes = json.integer("salvoes", 0, 48, 0); salvoes > 0)
            troop.pools << Troop::Pool{"salvoes", Tr::tr("Salvoes"), "activation", salvoes, salvoes};
        return std::pair(troop, json.integer("models", 1, Unit::maxModels));
    };
    for (const auto &inFile :
         folder.readJson("counters.json", [&](JsonReader &json) { return json.list("counters", readCounter); })) {
        for (const auto &[troop, models] : inFile) {
            overlay(m_counters, {troop});
            m_sizes.insert(troop.id, models);
        }
    }
    addProcedures({duelProcedure(), clashProcedure(), ambushProcedure(), arrivalProcedure()});
}

QList<PlayAid> Solo::makePlayAids() const
{
    return {decisionAid()};
}

const RoutineRules *Solo::routineRules(const Scenario &scenario) const
{
    const QHash<QString, const RoutineRules *> bySetup{
        {"albany", &m_albany}, {"convoy", &m_convoy}, {"forest", &m_forest}, {"tribal-clash", &m_tribalClash}};
    return scenario.force(Role::Attacker) ? bySetup.value(scenario.setup) : nullptr;
}

} // namespace fyrd::solo
