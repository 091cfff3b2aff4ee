#pragma once

#include "model/base/Result.h"

#include <QList>

#include <vector>

namespace fyrd {

/// An element of a BattleScribe file that Fyrd has a use for. The lists that wrap such elements are left out.
struct ScribeElement {
    enum class Kind {
        System,
        Catalogue,
        Roster,
        Force,
        Entry,
        EntryGroup,
        Selection,
        Link,
        Notes,
        Profile,
        Characteristic,
        Rule,
        Cost,
        Budget,
        Constraint,
        Other
    };

    Kind kind = Kind::Other;
    QString id;
    QString name;
    QString ownName; ///< What a player has called a selection.
    QString
        type; ///< "unit" or "model" for an entry, "min" or "max" for a constraint, and its type's name for a profile.
    QString target; ///< The id that a link leads to, or that of a profile's type.
    QString belongsTo; ///< The name of a roster's game, or of a force's catalogue.
    QString text;
    double value = 0; ///< A cost, a constraint's bound, or how many a selection is.
    bool isLibrary = false; ///< A catalogue only holds what others link to.
    std::vector<ScribeElement> children;
};

struct ScribeFile {
    static constexpr qint64 maxUnpackedSize = qint64(32) << 20;
    static constexpr int maxZipped = 200;

    ScribeElement root;
    int constraints = 0;
    int modifiers = 0;
    qint64 size = 0; ///< In bytes, unpacked.
};

/// Reads a game system, a catalogue or a roster; or each of those in a zip file. Nothing is unpacked to the disk.
Result<QList<ScribeFile>> readScribeFiles(const QByteArray &bytes);

} // namespace fyrd
