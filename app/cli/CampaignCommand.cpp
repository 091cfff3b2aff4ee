#include "app/cli/Commands.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"
#include "model/campaign/CampaignFile.h"
#include "model/campaign/CampaignSheet.h"
#include "model/campaign/Listings.h"

#include <QJsonArray>

namespace fyrd {

namespace {

QString asColumns(const Listing &listing)
{
    QStringList lines(listing.rows.size() + 1);
    for (qsizetype column = 0; column < listing.columns.size(); ++column) {
        QStringList cells{listing.columns[column].heading};
        for (const Listing::Row &row : listing.rows)
            cells << row.cells[column];
        const qsizetype width = std::ranges::max(cells, {}, &QString::size).size();
        for (qsizetype i = 0; i < cells.size(); ++i)
            lines[i]
                += (listing.columns[column].isFigure ? cells[i].rightJustified(width) : cells[i].leftJustified(width))
                   + "  ";
    }
    for (QString &line : lines)
        line = line.trimmed();
    return lines.join(u'\n');
}

QString campaignAsText(const Ledger &ledger)
{
    QStringList parts{ledger.campaign().title, asColumns(listStandings(ledger)), asColumns(listBattles(ledger))};
    for (const CampaignWarband &warband : ledger.campaign().warbands)
        parts << warband.name + " · " + describeWarband(ledger, warband) + u'\n'
                     + asColumns(listRoster(ledger, warband));
    return parts.join("\n\n");
}

QJsonValue idOrNull(const QString &id)
{
    return id.isEmpty() ? QJsonValue() : id;
}

QJsonObject warbandAsJson(const CampaignWarband &warband, const Standing &standing)
{
    QJsonArray units;
    for (const CampaignUnit &unit : warband.units)
        units << QJsonObject{{"id", unit.id},
                             {"troop", unit.troop},
                             {"name", unit.name},
                             {"models", unit.models},
                             {"skills", QJsonArray::fromStringList(unit.skills)},
                             {"fell", unit.fell}};
    QJsonArray heroes;
    for (const CampaignHero &hero : warband.heroes)
        heroes << QJsonObject{{"id", hero.id},
                              {"kind", hero.kind},
                              {"name", hero.name},
                              {"mounted", hero.mounted},
                              {"skills", QJsonArray::fromStringList(hero.skills)},
                              {"unit", idOrNull(hero.unit)},
                              {"battlesToMiss", hero.battlesToMiss},
                              {"captive", hero.captive},
                              {"captor", idOrNull(hero.captor)},
                              {"fell", hero.fell}};
    QJsonObject json{{"id", warband.id},
                     {"name", warband.name},
                     {"faction", warband.faction},
                     {"treasury", warband.treasury},
                     {"strength", standing.strength},
                     {"won", standing.won},
                     {"drawn", standing.drawn},
                     {"lost", standing.lost},
                     {"skills", QJsonArray::fromStringList(warband.skills)},
                     {"units", units},
                     {"heroes", heroes}};
    if (warband.rival)
        json["rival"] = commanderIds(*warband.rival);
    return json;
}

QJsonObject campaignAsJson(const Ledger &ledger)
{
    const Campaign &campaign = ledger.campaign();
    QJsonArray warbands;
    for (const Standing &standing : standingsOf(ledger))
        warbands << warbandAsJson(*campaign.warbandOf(standing.warband), standing);
    QJsonArray battles;
    for (const CampaignBattle &battle : campaign.battles)
        battles << QJsonObject{{"id", battle.id},
                               {"title", battle.title},
                               {"setup", battle.setup},
                               {"attacker", idOrNull(battle.attacker)},
                               {"defender", idOrNull(battle.defender)},
                               {"result", battleResultIds(battle.result)}};
    return {{"system", campaign.system}, {"title", campaign.title}, {"warbands", warbands}, {"battles", battles}};
}

Result<> showCampaign(Call &call, const CampaignFile &file)
{
    if (call.has("output")) {
        if (!call.value("output").endsWith(".pdf", Qt::CaseInsensitive))
            return failure(Tr::tr("the sheet's name must end in .pdf"));
        return call.choice("paper", paperIds, paperOfLocale())
            .and_then([&](Paper paper) { return planCampaignSheet(file.game(), file.history(), paper); })
            .and_then([](const Printout &sheet) { return toPdf(sheet); })
            .and_then([&](const QByteArray &bytes) { return writeFile(call.value("output"), bytes); });
    }
    if (call.has("json"))
        call.printJson(campaignAsJson(file.ledger()));
    else
        call.printLine(campaignAsText(file.ledger()));
    return {};
}

Result<ExitStatus> runCampaign(Call &call)
{
    return call.soleWord("FILE")
        .and_then([&](const QString &path) { return CampaignFile::open(call.systems(), path); })
        .and_then([&](const CampaignFile &file) { return showCampaign(call, file); })
        .map([] { return ExitStatus::Done; });
}

} // namespace

Subcommand campaignCommand()
{
    return {"campaign",
            "FILE",
            Tr::tr("Prints a campaign's standings and rosters."),
            {{"json", Tr::tr("Prints JSON.")},
             {{"o", "output"}, Tr::tr("Writes the campaign sheet as PDF instead."), "OUT"},
             {"paper", paperIds.all().join(u'|'), "SIZE"}},
            runCampaign};
}

} // namespace fyrd
