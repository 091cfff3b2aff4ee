#include "RulesDigest.h"

#include "model/base/Tr.h"

namespace fyrd {

namespace {

Galley bookmarked(const QString &bookmark, Galley galley)
{
    galley.first().bookmark = bookmark;
    return galley;
}

/// A title, and its page at the end of a dotted line.
Galley contentsLine(const Typesetter &setter, const QString &title, int page)
{
    const double numberRoom = 2.2 * setter.em();
    const double titleEnd = widthsOf(title, setter.font()).first;
    const Galley number = typesetLines(QString::number(page), setter.font(), setter.width, Qt::AlignRight);
    Galley lines = typesetLines(title, setter.font(), setter.width - numberRoom);
    lines.first().paint = [=, line = lines.first().paint](QPainter &painter) {
        line(painter);
        paintGalley(painter, number);
        painter.setPen(QPen(Qt::gray, 0.2 * mm, Qt::DotLine));
        if (const double y = 0.9 * setter.em(); titleEnd + mm < setter.width - numberRoom)
            painter.drawLine(QLineF(titleEnd + mm, y, setter.width - numberRoom, y));
    };
    return lines;
}

/// A part of the book, and what the contents list of it. Each entry's id is a bookmark.
struct SetPart {
    RulesPart listed;
    Galley galley;
};

SetPart rollTablesOf(const Typesetter &setter, const GameSystem &game)
{
    SetPart part{{Tr::tr("Roll tables")}};
    for (const RollTable &table : game.rollTables()) {
        const Grid grid = gridOf(table);
        const QString bookmark = "table/" + table.id;
        part.listed.entries << RulesEntry{bookmark, grid.heading};
        Galley galley = bookmarked(bookmark, setter.heading(grid.heading)) + setter.tabulate(grid);
        for (const QString &line : table.modifierLines())
            galley += setter.note(line);
        part.galley += keptTogether(galley);
    }
    return part;
}

} // namespace

Galley typesetArticles(const Typesetter &setter, const RulesPart &part, const QMap<QString, QByteArray> &diagrams)
{
    Galley galley;
    for (const RulesEntry &entry : part.entries)
        galley += bookmarked(entry.id, setter.heading(entry.title)) + setter.prose(entry.prose, diagrams);
    return galley;
}

Galley typesetRules(const Typesetter &setter, const QList<RulesPart> &parts)
{
    Galley galley;
    for (const RulesPart &part : parts) {
        for (const RulesEntry &entry : part.entries)
            galley += setter.subheading(entry.title) + setter.prose(entry.prose);
    }
    return galley;
}

Galley typesetSummaries(const Typesetter &setter, const QList<RulesPart> &parts)
{
    Galley galley;
    for (const RulesPart &part : parts) {
        galley += setter.subheading(part.title);
        for (const RulesEntry &entry : part.entries)
            galley += setter.prose(entry.prose);
    }
    return galley;
}

Flow flowRulebook(const Flow &empty, const WholeRules &book)
{
    const Typesetter column = empty.column();
    QList<SetPart> parts;
    for (const RulesPart &part : book.parts)
        parts << SetPart{part, typesetArticles(column, part, book.game->diagrams())};
    if (!book.game->rollTables().isEmpty())
        parts << rollTablesOf(column, *book.game);

    const auto flowWith = [&](const QHash<QString, int> &pages) {
        Galley contents;
        for (const SetPart &part : std::as_const(parts)) {
            contents += column.subheading(part.listed.title);
            for (const RulesEntry &entry : part.listed.entries)
                contents += contentsLine(column.sized(9), entry.title, pages.value(entry.id));
        }
        Flow flow = empty;
        flow.add(flow.wide().title(book.title, book.rulings, 28) + flow.wide().note(book.game->catalogue().credit));
        flow.addColumns(contents, flow.wide().heading(Tr::tr("Contents")));
        for (const SetPart &part : std::as_const(parts))
            flow.addColumns(part.galley, spacedBy(8 * mm, flow.wide().title(part.listed.title, {}, 18)));
        return flow;
    };
    // The numbers take no room of their own, so a trial without them breaks the pages at the same places.
    return flowWith(flowWith({}).bookmarks());
}

} // namespace fyrd
