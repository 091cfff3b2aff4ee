#pragma once

#include "Html.h"
#include "model/game/GameSystem.h"
#include "model/output/handout/Matter.h"

namespace fyrd {

/// Sets the matter of a handout as HTML. A link is kept only if it leads to an article on the same page.
class HtmlSetter {
public:
    /// \a game is null if the page has no articles.
    explicit HtmlSetter(const GameSystem *game)
        : m_game(game)
    {
    }

    static QString anchorOf(const QString &article) { return "rule-" + article; }
    /// A table that scrolls sideways if it is wider than the screen.
    static Html table(const Html &header, const Html &body, const char *classes = "");

    Html spans(const Spans &spans) const;
    Html prose(const Prose &prose) const;
    /// Leaves out the grid's heading and its samples.
    Html grid(const Grid &grid) const;
    /// The page's search finds the chapter by its heading and its text.
    Html chapter(const Chapter &chapter) const;
    /// The game's article that "id" or "system/id" names; or null, if the page hasn't got it.
    const Article *articleAt(const QString &path) const;
    Html linked(const QString &article, const Html &content) const;

private:
    Html span(const Span &span) const;
    Html block(const Block &block) const;
    Html diagram(const Block &block) const;

    const GameSystem *m_game;
};

} // namespace fyrd
