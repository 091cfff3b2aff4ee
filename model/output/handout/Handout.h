#pragma once

#include "Roster.h"
#include "RulesText.h"
#include "SetupNotes.h"
#include "UnitOdds.h"

namespace fyrd {

/// All that one reader is given of a scenario, before any layout. The booklet and the web page are both set from it.
/// A part that the edition leaves out is empty.
struct Handout {
    /// \a table must come from tableFor(). The odds are the one slow part, so the caller chooses how to get them.
    Handout(const Table &table, const Edition &edition, const std::function<UnitOdds()> &oddsOfUnits);

    Table table;
    Edition edition;
    QString subtitle;
    QList<Chapter> story;
    std::optional<SetupNotes> setup;
    QList<Roster> rosters;
    QList<QStringList> turns; ///< A few words for each thing that happens in each turn.
    std::optional<UnitOdds> matchUps;
    Chapter fairness;
    QList<RulesPart> rules; ///< The rules for this table's set-up, terrain, talents and heroes.
    QList<RulesPart> basics;
};

/// Counts the paragraphs without reading them into a handout, where hundreds of thousands would take all the memory.
qsizetype paragraphsOfStory(const Scenario &scenario);

} // namespace fyrd
