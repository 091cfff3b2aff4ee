#include "ExportRequest.h"

#include "model/base/Files.h"
#include "model/base/Tr.h"
#include "model/output/web/WebPages.h"

namespace fyrd {

namespace {

using Subject = ExportRequest::Subject;

PrintOptions optionsFor(const ExportRequest &request, const Reader &reader)
{
    PrintOptions options = request.options;
    options.edition.reader = reader;
    if (request.matchUps.contains(reader.kind))
        options.matchUps = request.matchUps.at(reader.kind);
    return options;
}

Result<Printout> planCopy(const ExportRequest &request, const PrintOptions &options)
{
    const GameSystem &game = *request.game;
    const Scenario &scenario = request.scenario;
    switch (request.subject) {
    case Subject::Map: return planMap(game, scenario, options);
    case Subject::AttackersWarband: return planWarband(game, scenario, Role::Attacker, options);
    case Subject::DefendersWarband: return planWarband(game, scenario, Role::Defender, options);
    case Subject::QuickReference: return planQuickReference(game, scenario.rulings, options);
    case Subject::Articles: return planArticles(game, request.articles, scenario.rulings, options);
    case Subject::Rulebook: return planRulebook(game, scenario.rulings, options);
    default: return planScenario(game, scenario, PageLayout(request.subject), options);
    }
}

Result<QByteArray> renderCopy(const ExportRequest &request, PrintOptions options, const QString &path,
                              const Progress &progress)
{
    const GameSystem &game = *request.game;
    const Scenario &scenario = request.scenario;
    const bool isRulebook = request.subject == Subject::Rulebook;
    if (isWebPage(path)) {
        return isRulebook ? rulebookPage(game, scenario.rulings, request.glossary)
                          : scenarioPage(game, scenario, options.edition, request.glossary, progress);
    }
    if (!path.endsWith(".pdf", Qt::CaseInsensitive) || options.barePixels > 0)
        return isRulebook ? failure(Tr::tr("the name must end in .html or .pdf"))
                          : renderMap(game, scenario, options, path);
    if (request.subject == Subject::Booklet && options.edition.has(HandoutPart::Odds) && !options.matchUps)
        options.matchUps.emplace(tableFor(game, scenario, options.edition.reader), progress.part(0, 2));
    return planCopy(request, options).and_then([&](const Printout &pages) {
        return toPdf(pages, progress.part(1, 2));
    });
}

} // namespace

Result<Printout> ExportRequest::plan() const
{
    Result<Printout> all = planCopy(*this, optionsFor(*this, readers.first()));
    for (qsizetype next = 1; all && next < readers.size(); ++next) {
        const Result<Printout> copy = planCopy(*this, optionsFor(*this, readers[next]));
        if (!copy)
            return copy;
        // Each copy begins on a new sheet, even if both sides are printed on.
        if (!all->singleSided && all->pages.size() % 2 == 1)
            all->pages << [](QPainter &) {};
        all->pages += copy->pages;
    }
    return all ? checkPageCount(all->pages.size()).and_then([&] { return all; }) : all;
}

QStringList ExportRequest::pathsFor(const QString &path) const
{
    QStringList paths;
    for (const Reader &reader : readers)
        paths << (readers.size() > 1 ? pathOfCopy(path, scenario, reader) : path);
    return paths;
}

Result<> ExportRequest::write(const QString &path, const Progress &progress) const
{
    const QStringList paths = pathsFor(path);
    QList<std::pair<QString, QByteArray>> files;
    for (qsizetype copy = 0; copy < readers.size(); ++copy) {
        const Result<QByteArray> bytes
            = renderCopy(*this, optionsFor(*this, readers[copy]), path, progress.part(copy, readers.size()));
        if (!bytes)
            return failure(atPlace(path)(bytes.error()));
        files.emplaceBack(paths[copy], *bytes);
    }
    return progress.isStopped() ? failure(Tr::tr("Cancelled.")) : writeFiles(files);
}

} // namespace fyrd
