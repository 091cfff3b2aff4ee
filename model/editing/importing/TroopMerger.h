#pragma once

#include "ImportedGame.h"
#include "model/editing/houserules/GameDraft.h"

#include <QHash>
#include <QJsonObject>
#include <QSet>

#include <functional>

namespace fyrd {

/// Puts imported troops into a draft, with the stats and factions that they need. It spares each value that the user
/// has changed since it was imported, and brings back no troop that the user has removed.
class TroopMerger {
public:
    /// The ids of a troop's articles.
    struct Links {
        QString article;
        QStringList rules;
    };
    using Linker = std::function<Links(const ImportedTroop &)>;

    /// \a game is the draft as it stands, and the \a record is what finish() last gave.
    TroopMerger(GameDraft &draft, const GameSystem &game, QJsonObject record, QStringList &skipped);

    void put(ImportedTroop troop, const Linker &linksOf);
    /// Returns the id of a troop that has the \a unit's name, size and cost. One is added if need be.
    QString field(const ImportedRoster::Entry &unit, const QString &roster, const Linker &linksOf);
    /// Returns the faction's id, which is added if need be. An empty \a name gives nothing.
    QString factionCalled(const QString &name);
    QString firstFaction() const { return m_factions.entries.first()["id"].toString(); }

    int count() const { return int(m_touched.size()); }
    /// Writes the troops to the draft, and returns the record.
    QJsonObject finish();

private:
    /// One of the game's lists of names.
    struct Names {
        DataList list;
        QJsonArray entries;
        QSet<QString> ids;
        QHash<QString, QString> idByName;
        bool hasGrown = false;

        QString add(const QString &name);
    };

    Names namesIn(const QString &key) const;
    QString statCalled(const QString &name);
    /// The values to set, by the keys of the form. Null takes a value away.
    QJsonObject valuesOf(const ImportedTroop &troop, const Links &links);
    void addValue(QJsonObject &values, const ImportedTroop &troop, const DataField &field, const QString &text);
    QString keyOf(const ImportedTroop &troop) const;
    /// The place of the entry that an earlier import made under \a key, or else of its namesake; or -1.
    qsizetype placeOf(const QString &key, const ImportedTroop &troop);
    /// Adds an entry if the \a place is -1. Returns the place.
    qsizetype update(qsizetype place, const QString &key, const QJsonObject &values, const QString &source);

    GameDraft &m_draft;
    const GameSystem &m_game;
    DataList m_form;
    QJsonObject m_record;
    QStringList &m_skipped;
    Names m_stats;
    Names m_factions;
    QList<QJsonObject> m_entries;
    QSet<QString> m_ids;
    QHash<QString, qsizetype> m_placeById;
    QMultiHash<QString, qsizetype> m_placesByName;
    QSet<QString> m_keys; ///< Those that put() has been given.
    QSet<qsizetype> m_touched;
};

} // namespace fyrd
