#include "MatterHtml.h"

#include "model/base/Tr.h"

namespace fyrd {

Html HtmlSetter::table(const Html &header, const Html &body, const char *classes)
{
    const Html rows = element("thead", header) + element("tbody", body);
    return element("div", "scrolls", *classes ? element("table", classes, rows) : element("table", rows));
}

const Article *HtmlSetter::articleAt(const QString &path) const
{
    if (!m_game)
        return nullptr;
    const ArticleRef ref = ArticleRef::parse(path, m_game->id());
    return ref.system == m_game->id() ? m_game->article(ref.id) : nullptr;
}

Html HtmlSetter::linked(const QString &article, const Html &content) const
{
    const Article *found = articleAt(article);
    return found ? Html::element("a", {{"href", u'#' + anchorOf(found->id)}}, content) : content;
}

Html HtmlSetter::span(const Span &span) const
{
    const SpanStyle &style = span.style;
    if (style.badge != Provenance::Printed)
        return element("small", style.badge == Provenance::Ruling ? "badge ruling" : "badge recovered",
                       linked("credits", span.text));

    Html html = Html::trusted(QString(Html(span.text).markup()).replace(QChar::LineSeparator, "<br>"));
    for (const auto &[isOn, tag] : {std::pair(style.bold, "b"),
                                    {style.italic, "i"},
                                    {style.struck, "s"},
                                    {style.code, "code"},
                                    {style.faint, "small"}}) {
        if (isOn)
            html = element(tag, html);
    }
    return style.link.isEmpty() ? html : linked(style.link, html);
}

Html HtmlSetter::spans(const Spans &spans) const
{
    Html html;
    for (const Span &each : spans)
        html += span(each);
    return html;
}

/// A browser runs no script and fetches nothing for an SVG in an img element, so a stranger's diagram is harmless.
Html HtmlSetter::diagram(const Block &block) const
{
    const auto inInk = [&](const char *colour) {
        return dataAddress("image/svg+xml", m_game->diagrams().value(block.picture).replace("currentColor", colour));
    };
    const QString description = plainText(block.spans);
    return element(
        "picture",
        Html::lone("source", {{"media", "screen and (prefers-color-scheme: dark)"}, {"srcset", inInk("#e9e3d6")}})
            + Html::lone(
                "img", {{"src", inInk("#26211a")}, {"alt", description.isEmpty() ? Tr::tr("Diagram") : description}}));
}

Html HtmlSetter::block(const Block &block) const
{
    switch (block.kind) {
    case Block::Kind::Grid: return grid(gridOf(block));
    case Block::Kind::Picture: return diagram(block);
    case Block::Kind::Rule: return Html::lone("hr", {});
    case Block::Kind::Heading: return element("h4", spans(block.spans));
    case Block::Kind::Code: return element("pre", spans(block.spans));
    case Block::Kind::Paragraph: break;
    }
    const Html paragraph = element("p", spans(block.spans));
    return block.quoteDepth > 0 ? element("blockquote", paragraph) : paragraph;
}

/// Nested lists are set as one, with indents, since each item brings its own mark.
Html HtmlSetter::prose(const Prose &prose) const
{
    constexpr int deepest = 3;
    Html html;
    Html items;
    const auto endList = [&] {
        if (!items.isEmpty())
            html += element("ul", "marked", std::exchange(items, {}));
    };
    for (const Block &each : prose) {
        if (each.listDepth == 0) {
            endList();
            html += block(each);
        } else {
            items += Html::element("li", {{"class", "depth" + QString::number(std::min(each.listDepth, deepest))}},
                                   element("span", each.mark) + block(each));
        }
    }
    endList();
    return html;
}

Html HtmlSetter::grid(const Grid &grid) const
{
    const auto rowOf = [this](const GridRow &row, const char *tag) {
        Html cells;
        for (const GridCell &cell : row) {
            const Html content = spans(cell.spans);
            cells += cell.alignment.testFlag(Qt::AlignRight)     ? element(tag, "right", content)
                     : cell.alignment.testFlag(Qt::AlignHCenter) ? element(tag, "middle", content)
                                                                 : element(tag, content);
        }
        return element("tr", cells);
    };
    Html body;
    for (const GridRow &row : grid.rows.mid(1))
        body += rowOf(row, "td");
    return grid.rows.isEmpty() ? Html() : table(rowOf(grid.rows.first(), "th"), body);
}

Html HtmlSetter::chapter(const Chapter &chapter) const
{
    return chapter.prose.isEmpty() ? Html()
                                   : element("div", "topic", element("h3", chapter.heading) + prose(chapter.prose));
}

} // namespace fyrd
