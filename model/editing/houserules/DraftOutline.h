#pragma once

#include "GameDraft.h"

namespace fyrd {

/// A draft read as a game: its lists and articles with their entries' names, and where its faults lie.
class DraftOutline {
public:
    /// A list, or one of its entries. The articles come after the lists.
    struct Place {
        int list = 0;
        int entry = -1; ///< -1 for the list itself.

        bool operator==(const Place &) const = default;
    };

    /// \a draft must outlive the outline, and may go on changing. The game and its faults are those of this moment.
    explicit DraftOutline(const GameDraft &draft);

    bool isArticles(Place place) const { return place.list == lists.size(); }
    QStringList articleFiles() const;
    /// Returns the title and the entries' names of each list, and then of the articles.
    QList<QStringList> names() const;
    std::optional<Place> placeOf(const GameDraft::Fault &fault) const;
    /// The key of the form's field that the fault lies in, if any.
    QString fieldOf(const GameDraft::Fault &fault) const;
    /// The fault by the names that the forms show, where it lies in a field: "Pikes: Price must be a number".
    QString describe(const GameDraft::Fault &fault) const;

    std::shared_ptr<const LooseGame> game;
    QList<DataList> lists;
    QList<GameDraft::Fault> faults;

private:
    const GameDraft &m_draft;
};

} // namespace fyrd
