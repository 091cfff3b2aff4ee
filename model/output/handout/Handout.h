#pragma once

#include "Roster.h"
#include "RulesText.h"
#include "SetupNotes.h"
#include "UnitOdds.h"

namespace fyrd {

/// All that one reader is given of a scenario, in no medium yet. The booklet and the web page are both set from it.
/// A part that the edition leaves out is empty.
struct Handout {
    /// \a table must come from tableFor(). Its odds are the one slow part, so the caller chooses how they are got.
    Handout(const Table &table, const Edition &edition, const std::function<UnitOdds()> &oddsOfUnits);

    Table table;
    Edition edition;
    QString subtitle;
    QList<Chapter> story;
    std::optional<SetupNotes> setup;
    QList<Roster> rosters;
    QList<QStringList> turns; ///< A few words for each thing that happens in each.
    std::optional<UnitOdds> matchUps;
    Chapter fairness;
    QList<RulesPart> rules; ///< Those of this table's set-up, terrain, talents and heroes.
    QList<RulesPart> basics;
};

/// Counting paragraphs takes no memory, and reading hundreds of thousands into a handout would take it all.
qsizetype paragraphsOfStory(const Scenario &scenario);

} // namespace fyrd
