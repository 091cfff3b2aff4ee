#include "GameImport.h"

#include "model/base/Files.h"
#include "model/base/Tr.h"
#include "model/editing/houserules/DataValues.h"
#include "model/game/TroopRules.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace fyrd {

namespace {

/// The unit of length that the troops' stats are written in, if any says.
std::optional<LengthUnit> unitSpokenOf(const ImportedGame &imported)
{
    QList<ImportedTroop::Stat> stats;
    for (const ImportedTroop &troop : imported.troops)
        stats += troop.stats;
    for (const ImportedRoster &roster : imported.rosters) {
        for (const ImportedRoster::Entry &unit : roster.units)
            stats += unit.troop.stats;
    }
    const auto isMarked = [&](const QString &mark) {
        return std::ranges::any_of(stats, [&](const ImportedTroop::Stat &stat) {
            return stat.value.endsWith(mark) || stat.name.contains(u'(' + mark + u')');
        });
    };
    if (isMarked("cm"))
        return LengthUnit::Centimetre;
    return std::ranges::any_of(QStringList{"\"", "″", "”"}, isMarked) ? std::optional(LengthUnit::Inch) : std::nullopt;
}

/// About six middling units, as a round figure.
int budgetFor(const TroopRules &rules)
{
    QList<int> costs;
    for (const Troop &troop : rules.troops())
        costs << troop.price * (troop.pricedWhole ? 1 : rules.unitSizes(troop).first());
    std::ranges::sort(costs);
    const double enough = 6.0 * std::max(1, costs.value(costs.size() / 2));
    const double step = std::pow(10, std::floor(std::log10(enough)));
    return int(std::min<double>(Force::maxBudget, std::ceil(enough / step) * step));
}

/// A new game gets a budget that suits its prices, and loses the faction that it began with if it has others.
void fitNewGame(GameDraft &draft, const ImportReport &report)
{
    const DataList whole{.file = "system.json"};
    QJsonObject system = draft.entriesOf(whole)->first().toObject();
    const std::shared_ptr<const LooseGame> loose = draft.tryOut();
    const TroopRules &rules = *loose->game->troopRules();
    QJsonObject board = system.value("boards")[0].toObject();
    board["budget"] = report.warbands.isEmpty() ? budgetFor(rules) : report.warbands.first().force.budget;
    system["boards"] = QJsonArray{board};

    QJsonArray factions = system.value("factions").toArray();
    const QString first = loose->game->catalogue().factions.first().id;
    if (factions.size() > 1 && std::ranges::count(rules.troops(), first, &Troop::faction) == 0
        && std::ranges::none_of(report.warbands,
                                [&](const Warband &warband) { return warband.force.faction == first; }))
        factions.removeFirst();
    system["factions"] = factions;
    draft.setEntry(whole, 0, system);
}

} // namespace

Result<ImportReport> pasteInto(GameDraft &draft, const ImportedGame &imported)
{
    const QString name = draft.tryOut()->game->catalogue().name;
    GameDraft changed = draft;
    changed.startFrom(GameDraft::emptyGame(), name);
    const bool isNew = changed.files() == draft.files();
    if (!isNew)
        changed = draft;
    else if (const std::optional<LengthUnit> unit = unitSpokenOf(imported))
        changed.startFrom(GameDraft::emptyGame(*unit), name);
    // What is pasted is the user's own change, so no record of earlier imports holds it back.
    QJsonObject record;
    return merge(changed, imported, record).map([&](const ImportReport &report) {
        if (isNew && report.troops > 0)
            fitNewGame(changed, report);
        draft = changed;
        return report;
    });
}

GameImport::GameImport(const Systems &systems, const QString &id, QString name)
    : m_draft(systems, id)
    , m_name(std::move(name))
    , m_isNew(!Systems::isBuiltIn(id) && m_draft.files().isEmpty())
{
    if (m_isNew)
        begin(LengthUnit::Inch);
    else
        m_record = readFile(recordPath()).and_then(parseJsonObject).value_or(QJsonObject());
}

void GameImport::begin(LengthUnit unit)
{
    m_draft.startFrom(GameDraft::emptyGame(unit), m_name);
}

DataList GameImport::troopList() const
{
    return m_draft.tryOut()->game->troopList().value_or(DataList());
}

Result<> GameImport::add(const ImportedGame &imported)
{
    if (m_isNew && m_record.isEmpty() && unitSpokenOf(imported) == LengthUnit::Centimetre)
        begin(LengthUnit::Centimetre);
    return merge(m_draft, imported, m_record).map([this](const ImportReport &more) {
        m_report = {m_report.troops + more.troops, m_report.articles + more.articles, m_report.warbands + more.warbands,
                    m_report.skipped + more.skipped};
    });
}

QString GameImport::pathOf(const Warband &warband) const
{
    return m_draft.pathOf({}) + u'/' + fileNameFor(warband.force.name) + ".fyrdband";
}

Result<> GameImport::save()
{
    if (m_report.troops == 0 && m_report.articles == 0)
        return failure(
            QStringList(QStringList{Tr::tr("There are no troops or rules to import.")} + m_report.skipped.mid(0, 1))
                .join(u' '));
    if (std::exchange(m_isNew, false))
        fitNewGame(m_draft, m_report);
    QList<std::pair<QString, QByteArray>> files;
    return m_draft.save().and_then([&] {
        files.emplaceBack(recordPath(), QJsonDocument(m_record).toJson(QJsonDocument::Compact));
        for (const Warband &warband : std::as_const(m_report.warbands))
            files.emplaceBack(pathOf(warband), serialise(warband));
        return writeFiles(files);
    });
}

} // namespace fyrd
