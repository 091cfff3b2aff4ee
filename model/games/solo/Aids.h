#pragma once

#include "model/dice/RollTable.h"
#include "model/odds/PlayAid.h"

namespace fyrd::solo {

/// The game's tables, which the user may have changed.
struct Tables {
    QList<RollTable> all;

    TableResult roll(const QString &id, Roller &dice, int modifier = 0) const
    {
        const Result<TableResult> result = rollOn(*findById(all, id), all, dice, {modifier});
        return result ? *result : TableResult{.text = result.error()};
    }
};

/// A field for free text.
inline Input wordsInput(const char *key, const QString &label, const char *article, const QString &example)
{
    return {key, label, article, example};
}

QList<PlayAid> generalAids(const Tables &tables);
QList<PlayAid> convoyAids();
QList<PlayAid> albanyAids(const Tables &tables);
PlayAid forestAid(const Tables &tables);

} // namespace fyrd::solo
