#include "CampaignSheet.h"

#include "Listings.h"
#include "model/base/Tr.h"
#include "model/output/print/Flow.h"

namespace fyrd {

namespace {

Galley typesetListing(const Typesetter &setter, const Listing &listing)
{
    const auto aligned = [&](qsizetype column, const Text &text) {
        return Cell(text, listing.columns[column].isFigure ? Qt::AlignHCenter : Qt::AlignLeft);
    };
    QList<CellRow> rows(1);
    for (qsizetype i = 0; i < listing.columns.size(); ++i)
        rows.first() << aligned(i, listing.columns[i].heading);
    for (const Listing::Row &row : listing.rows) {
        CellRow &cells = rows.emplaceBack();
        for (qsizetype i = 0; i < row.cells.size(); ++i)
            cells << aligned(i, i == 0 ? Text::bold(row.cells[i]) : Text(row.cells[i]));
    }
    return listing.rows.isEmpty() ? setter.note(Tr::tr("None yet.")) : setter.grid(rows);
}

} // namespace

Result<Printout> planCampaignSheet(const GameSystem &game, const CampaignHistory &history, Paper paper)
{
    const Ledger ledger(game, history);
    const Campaign &campaign = ledger.campaign();
    Flow flow(paper, Ink::Print, campaign.title);
    const Typesetter wide = flow.wide();
    Galley galley
        = wide.title(campaign.title, game.catalogue().name + " · "
                                         + Tr::tr("%n battle(s) played", nullptr, int(campaign.battlesPlayed())));
    galley += wide.heading(Tr::tr("Standings")) + typesetListing(wide, listStandings(ledger));
    galley += wide.heading(Tr::tr("Battles")) + typesetListing(wide, listBattles(ledger));
    for (const CampaignWarband &warband : campaign.warbands)
        galley += wide.heading(warband.name) + wide.subheading(describeWarband(ledger, warband))
                  + typesetListing(wide, listRoster(ledger, warband));
    flow.add(galley);

    const Typesetter small = flow.column().sized(9);
    Galley chronicle;
    for (const CampaignStep &step : history.steps) {
        if (!step.chronicle.isEmpty())
            chronicle += small.subheading(step.title);
        for (const QString &line : step.chronicle)
            chronicle += small.listItem("•", line);
    }
    if (!campaign.warbands.isEmpty())
        flow.addColumns(chronicle, wide.heading(Tr::tr("Chronicle")));
    return flow.finish();
}

} // namespace fyrd
