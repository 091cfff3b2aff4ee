#include "Report.h"

#include "model/base/Tr.h"

namespace fyrd::brytenwalda {

namespace {

struct RuleFacts {
    const char *id;
    const char *name = nullptr; ///< Null for one of the sharedRules().
    const char *article = nullptr;
    Severity severity = Severity::Error;
};

constexpr std::array<RuleFacts, 24> ruleFacts{{
    {"terrain-count", QT_TRANSLATE_NOOP("fyrd::Tr", "The number of terrain features"), "placing-terrain"},
    {"quadrants-vacant", QT_TRANSLATE_NOOP("fyrd::Tr", "At most one vacant quadrant"), "pitched-battle"},
    {"off-board"},
    {"terrain-size", QT_TRANSLATE_NOOP("fyrd::Tr", "The largest size of a piece"), "placing-terrain",
     Severity::Warning},
    {"terrain-overlap", QT_TRANSLATE_NOOP("fyrd::Tr", "No overlapping terrain"), "placement-checks", Severity::Warning},
    {"river-course", QT_TRANSLATE_NOOP("fyrd::Tr", "A river joins adjacent quadrants"), "rivers"},
    {"river-crossings", QT_TRANSLATE_NOOP("fyrd::Tr", "The number and width of crossings"), "rivers"},
    {"attacker-action", QT_TRANSLATE_NOOP("fyrd::Tr", "The attacker's one swap or removal"), "placing-terrain"},
    {"objective", QT_TRANSLATE_NOOP("fyrd::Tr", "The objective's kind and place"), "placement-checks"},
    {"relic-markers", QT_TRANSLATE_NOOP("fyrd::Tr", "The relics' number and places"), "relic-raiders"},
    {"deployment-edge", QT_TRANSLATE_NOOP("fyrd::Tr", "Deployment at opposite edges"), "placing-terrain"},
    {"outside-zone"},
    {"scouts-cover", QT_TRANSLATE_NOOP("fyrd::Tr", "Scouts deploy in cover"), "scouts", Severity::Warning},
    {"too-close", QT_TRANSLATE_NOOP("fyrd::Tr", "The distance from the enemy or the objective"), "placement-checks"},
    {"objective-unheld", QT_TRANSLATE_NOOP("fyrd::Tr", "The attacker starts on the objective"), "bridgehead"},
    {"unit-overlap"},
    {"unit-in-terrain"},
    {"unit-size", QT_TRANSLATE_NOOP("fyrd::Tr", "Unit sizes and frontage"), "unit-sizes"},
    {"chieftain", QT_TRANSLATE_NOOP("fyrd::Tr", "Exactly one chieftain"), "heroes"},
    {"heroes", QT_TRANSLATE_NOOP("fyrd::Tr", "The limits on heroes"), "heroes"},
    {"conscripts", QT_TRANSLATE_NOOP("fyrd::Tr", "Two groups of conscripts"), "warbands"},
    {"faction", QT_TRANSLATE_NOOP("fyrd::Tr", "Troops of one faction"), "warbands"},
    {"unknown-troop"},
    {"budget"},
}};

} // namespace

QList<CheckRule> allRules()
{
    QList<CheckRule> rules;
    for (const RuleFacts &facts : ruleFacts) {
        if (facts.name)
            rules << CheckRule{facts.id, Tr::tr(facts.name), facts.article, facts.severity};
    }
    return rules + sharedRules({"placement-checks", "terrain-kinds", "custom-troops", "warbands", "placement-checks"});
}

QString idOf(Rule rule)
{
    return ruleFacts.at(std::size_t(rule)).id;
}

} // namespace fyrd::brytenwalda
