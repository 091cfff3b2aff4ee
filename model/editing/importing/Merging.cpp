#include "Merging.h"

#include "ArticleMerger.h"
#include "TroopMerger.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/reference/Markdown.h"

namespace fyrd {

namespace {

QString articleOn(const ImportedTroop &troop, const ImportedGame &imported, const QStringList &ruleIds)
{
    QStringList links;
    for (const int rule : troop.rules) {
        if (!ruleIds[rule].isEmpty())
            links << markdownLink(imported.rules[rule].title, ruleIds[rule]);
    }
    return QStringList{escapeMarkdown(troop.fields.value("notes")), "{{profile}}", links.join(", ")}.join("\n\n");
}

Result<> checkSize(const ImportedGame &imported)
{
    qsizetype troops = imported.troops.size();
    for (const ImportedRoster &roster : imported.rosters)
        troops += roster.units.size();
    if (troops > ImportedGame::maxTroops || imported.rules.size() > ImportedGame::maxRules)
        return failure(Tr::tr("Fyrd imports %1 troops and %2 rules at most. Take fewer files at once.")
                           .arg(ImportedGame::maxTroops)
                           .arg(ImportedGame::maxRules));
    return {};
}

} // namespace

Result<ImportReport> merge(GameDraft &draft, const ImportedGame &imported, QJsonObject &record)
{
    const std::shared_ptr<const LooseGame> before = draft.tryOut();
    const std::optional<DataList> form = before->game->troopList();
    if (!form || (imported.describesTroops && Systems::isBuiltIn(draft.id())))
        return failure(Tr::tr("“%1” can't take these troops. Import them as a game of their own.")
                           .arg(before->game->catalogue().name));
    if (const Result<> readable = checkSize(imported).and_then([&] { return draft.checkSyntax(); }); !readable)
        return failure(readable.error());

    GameDraft changed = draft;
    ImportReport report{.articles = int(imported.rules.size()), .skipped = imported.skipped};
    ArticleMerger articles(changed, record.value("articles").toObject(), report.skipped);
    TroopMerger troops(changed, *before->game, record.value("troops").toObject(), report.skipped);
    QStringList ruleIds;
    for (const ImportedRule &rule : imported.rules)
        ruleIds << articles.put(rule);
    const auto linksOf = [&](const ImportedTroop &troop) {
        TroopMerger::Links links;
        for (const int rule : troop.rules)
            links.rules << ruleIds[rule];
        links.rules.removeAll(QString());
        if (imported.describesTroops)
            links.article = articles.put({troop.name, troop.faction.isEmpty() ? Tr::tr("Troops") : troop.faction,
                                          articleOn(troop, imported, ruleIds)});
        return links;
    };
    for (const ImportedTroop &troop : imported.troops)
        troops.put(troop, linksOf);

    for (const ImportedRoster &roster : imported.rosters) {
        Force force{.faction = troops.factionCalled(roster.faction), .name = roster.name};
        qint64 total = 0;
        for (const ImportedRoster::Entry &unit : roster.units) {
            force.units << Unit{.id = u'u' + QString::number(force.units.size() + 1),
                                .troop = troops.field(unit, roster.name, linksOf),
                                .name = unit.name,
                                .models = unit.models};
            total += unit.cost;
        }
        force.budget = int(std::clamp<qint64>(total, roster.budget, Force::maxBudget));
        force.faction = force.faction.isEmpty() ? troops.firstFaction() : force.faction;
        report.warbands << Warband{draft.id(), force};
    }
    report.troops = troops.count();
    const QJsonObject next{{"version", 1}, {"troops", troops.finish()}, {"articles", articles.finish()}};

    // A built-in game drops all of a file that has a fault, so it must be given none.
    const std::shared_ptr<const LooseGame> after = changed.tryOut();
    for (const QString &problem : after->log.problems) {
        if (before->log.problems.contains(problem))
            continue;
        if (Systems::isBuiltIn(draft.id()))
            return failure(problem);
        report.skipped << problem;
    }
    report.skipped.removeDuplicates();
    draft = changed;
    record = next;
    return report;
}

} // namespace fyrd
