#include "Solo.h"

#include "Aids.h"
#include "Procedures.h"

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
    const Tables own{rollTables()};
    return generalAids(own) + convoyAids() + albanyAids(own) << forestAid(own);
}

} // namespace fyrd::solo
