#pragma once

#include "ScribeFile.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <functional>

namespace fyrd {

/// Some BattleScribe files taken together: where their links lead, and what their profiles and costs mean.
class ScribeIndex {
public:
    using Elements = QList<const ScribeElement *>;

    /// The \a files must outlive the index.
    explicit ScribeIndex(const QList<ScribeFile> &files);

    /// Visits \a element, and then all that is written within it. It follows no links.
    static void forEachWithin(const ScribeElement &element, const std::function<void(const ScribeElement &)> &visit);

    /// The element itself, or a link's target. It is null if that is in none of the files.
    const ScribeElement *resolved(const ScribeElement &element) const;
    /// The element's children, with those of its target if it is a link. Groups of rules and profiles are opened.
    Elements partsOf(const ScribeElement &element) const;
    /// The parts of one \a kind, with their links followed.
    Elements partsOf(const ScribeElement &element, ScribeElement::Kind kind) const;
    qsizetype brokenLinks() const { return m_brokenLinks; }

    QString typeOf(const ScribeElement &profile) const;
    /// Whether \a element is the profile of a figure, and not of a weapon, a spell or the like.
    bool isUnitProfile(const ScribeElement &element) const;
    /// Whether a \a characteristic of that \a profile's type mostly holds figures, and not words.
    bool isStat(const ScribeElement &profile, const ScribeElement &characteristic) const;
    /// The element's own cost, or its \a kind of value, in the game's main currency.
    double costOf(const ScribeElement &element, ScribeElement::Kind kind = ScribeElement::Kind::Cost) const;

    const QString &currency() const { return m_currency; }
    /// The names of the costs that aren't counted.
    const QStringList &otherCurrencies() const { return m_otherCurrencies; }

private:
    void findUnitTypes(const QList<ScribeFile> &files);
    void findCurrency(const QList<ScribeFile> &files);

    QHash<QString, const ScribeElement *> m_byId;
    QSet<QString> m_unitTypes;
    QHash<QString, QSet<QString>> m_stats; ///< The characteristics that hold figures, by their profile's type.
    QString m_currency;
    QStringList m_otherCurrencies;
    qsizetype m_brokenLinks = 0;
};

} // namespace fyrd
