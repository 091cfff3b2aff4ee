#include "tests/fuzz/Targets.h"

#include "model/dice/language/Program.h"
#include "model/editing/importing/GameImport.h"
#include "model/editing/importing/ScribeGame.h"
#include "model/editing/importing/TroopTable.h"
#include "model/odds/OddsText.h"
#include "model/scenario/ScenarioFile.h"
#include "model/table/PlacementRules.h"

namespace fyrd::test {

namespace {

QString fuzzScenario(const Systems &systems, const QByteArray &bytes)
{
    const Result<Scenario> scenario = systems.readScenario(bytes);
    if (!scenario)
        return scenario.error().isEmpty() ? "A refusal has no message" : "";
    const GameSystem &game = systems.gameOf(*scenario);
    checkTable(Table(game, *scenario), scenario->board.unit);
    const Result<Scenario> again = systems.readScenario(serialise(*scenario));
    return again ? QString() : "What was saved can't be opened: " + again.error();
}

QString fuzzQuery(const SearchIndex &index, const QByteArray &bytes)
{
    const QString query = QString::fromUtf8(bytes).left(SearchIndex::maxQueryLength);
    const Result<QList<Hit>> hits = index.search(query);
    return hits ? QString() : hits.error();
}

QString fuzzOdds(const Systems &systems, const QByteArray &bytes)
{
    const QJsonObject json = parseJsonObject(bytes).value_or(QJsonObject());
    const Result<const Procedure *> procedure = systems.procedure(json["procedure"].toString());
    if (!procedure)
        return {};
    Request request(**procedure);
    if (!parseInputs(request, json["inputs"].toObject()))
        return {};
    const Answer odds = request.solve();
    if (!odds)
        return odds.error().reason.isEmpty() ? "A refusal has no message" : "";

    QList<double> totals{0};
    for (const Outcome &outcome : odds->outcomes)
        totals.first() += outcome.chance;
    for (const Tally &tally : odds->tallies)
        totals << tally.distribution.total();
    return std::ranges::all_of(totals, [](double total) { return std::abs(total - 1) < 1e-9; })
               ? ""
               : "The chances don't sum to 1";
}

QString fuzzImport(const Systems &systems, const QByteArray &bytes)
{
    GameImport job(systems, "fuzzed", "Fuzzed");
    const Result<QList<ScribeFile>> files = readScribeFiles(bytes);
    const Result<ImportedGame> game
        = files ? gameScribedIn(*files)
                : TroopTable::read(QString::fromUtf8(bytes), job.troopList()).and_then(&TroopTable::troops);
    const Result<> added = game.and_then([&](const ImportedGame &each) { return job.add(each); });
    return added || !added.error().isEmpty() ? "" : "A refusal has no message";
}

QString fuzzDice(const QByteArray &bytes)
{
    constexpr qint64 mostSteps = 300'000; // It finds more by trying many programs than by finishing each.
    const auto outputs
        = dicecode::Program::parse(QString::fromUtf8(bytes)).and_then([](const dicecode::Program &program) {
              return program.run({}, {}, mostSteps);
          });
    if (!outputs)
        return outputs.error().message.isEmpty() ? "A refusal has no message" : "";
    for (const dicecode::Output &output : *outputs) {
        double total = 0;
        for (const dicecode::Face &face : output.die)
            total += face.chance;
        if (!output.die.empty() && !(std::abs(total - 1) < 1e-9))
            return "The chances don't sum to 1";
    }
    return {};
}

} // namespace

FuzzTarget fuzzTarget(const Systems &systems, const QString &name)
{
    if (name == "import")
        return std::bind_front(fuzzImport, std::cref(systems));
    if (name == "dice")
        return fuzzDice;
    if (name == "query")
        return [index = std::make_shared<SearchIndex>(systems.searchEntries())](const QByteArray &bytes) {
            return fuzzQuery(*index, bytes);
        };
    return std::bind_front(name == "odds" ? fuzzOdds : fuzzScenario, std::cref(systems));
}

} // namespace fyrd::test
