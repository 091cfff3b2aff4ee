#pragma once

#include "model/game/BattleAccount.h"
#include "model/table/Table.h"

namespace fyrd {

/// What to do with one unit's figures, so that a real table keeps in step with Fyrd's.
struct Instruction {
    ItemId unit;
    QString what; ///< What happened to the unit, in the log's words.
    QString how; ///< "Take off 2, leaving 4. Put its centre 23 cm from the west edge…"
};

/// One instruction for each unit that the last \a latest events of \a account have moved or thinned, for how they leave
/// it.
QList<Instruction> instructionsFor(const BattleAccount &account, qsizetype latest, const QRectF &board,
                                   LengthUnit unit);

} // namespace fyrd
