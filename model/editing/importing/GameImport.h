#pragma once

#include "Merging.h"

namespace fyrd {

/// Adds troops to a game that is being edited. One that is still empty takes its unit of length and its budget from
/// them.
Result<ImportReport> pasteInto(GameDraft &draft, const ImportedGame &imported);

/// Files on their way into a game's house rules. Nothing is written until save().
class GameImport {
public:
    /// If there is no game \a id yet, one is begun, with that \a name.
    GameImport(const Systems &systems, const QString &id, QString name);

    /// The form that a table's columns are matched with. It is empty if the game can have no troops of a club's.
    DataList troopList() const;
    Result<> add(const ImportedGame &imported);
    const ImportReport &report() const { return m_report; }
    /// Saves the game, each roster as a warband, and the record that the next import goes by.
    Result<> save();
    QString pathOf(const Warband &warband) const;

private:
    void begin(LengthUnit unit);
    QString recordPath() const { return m_draft.pathOf("last.import"); }

    GameDraft m_draft;
    QString m_name;
    bool m_isNew;
    QJsonObject m_record;
    ImportReport m_report;
};

} // namespace fyrd
