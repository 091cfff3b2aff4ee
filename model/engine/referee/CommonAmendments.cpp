#include "CommonAmendments.h"

namespace fyrd {

Result<> checkAmendment(const CommonRefereedBattle &battle, const TermsState &state, const Amendment &amendment,
                        const QList<UnitSwitch> &switches)
{
    if (amendment.centre && !battle.field().ground.board.contains(*amendment.centre))
        return failure(Tr::tr("That is off the table."));
    const int unit = battle.indexOf(amendment.item);
    if (unit == nobody) {
        const qsizetype token = idsOf(battle.field().tokens).indexOf(amendment.item);
        if (token < 0 || !amendment.centre || state.tokens[token].carrier != nobody)
            return failure(Tr::tr("Only a unit, or a token that nobody carries, can be moved."));
        return {};
    }
    const int most = battle.field().roster[unit].models;
    if (const int models = amendment.models.value_or(0); models < 0 || models > most)
        return failure(Tr::tr("%1 can have from 0 to %2 models.").arg(battle.titleOf(unit), QString::number(most)));
    if (amendment.front.value_or(1) < 1
        || (!amendment.flipped.isEmpty()
            && (amendment.models || amendment.wounds || !findById(switches, amendment.flipped))))
        return failure(Tr::tr("%1 can't be changed in that way.").arg(battle.titleOf(unit)));
    return {};
}

} // namespace fyrd
