#include "views/battle/ResultDialog.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/counting/Counting.h"
#include "model/table/Names.h"
#include "views/common/Dialogs.h"

#include <QPushButton>

namespace fyrd {

std::optional<Conclusion> askWhoWon(QWidget *parent, const GameSystem &game, const Scenario &table)
{
    PlainMessageBox box(parent, QMessageBox::Question, Tr::tr("Who won?"), describeDefeats(game, table).join(u' '));
    const std::optional<Conclusion> byLosses = conclusionOf(game, table);
    QHash<const QAbstractButton *, Conclusion> results;
    const auto offer = [&](std::optional<Role> winner, const QString &text) {
        QPushButton *button = box.addButton(text, QMessageBox::AcceptRole);
        results[button] = {winner, EndReason::Objective};
        if (byLosses && byLosses->winner == winner)
            box.setDefaultButton(button);
    };
    for (const Force &force : table.forces)
        offer(force.role,
              nameOf(force.role) + ": " + abridged(titleOf(game, force).simplified(), 30).replace(u'&', "&&"));
    offer(std::nullopt, Tr::tr("A Draw"));
    box.addButton(QMessageBox::Cancel);
    box.exec();
    return results.contains(box.clickedButton()) ? std::optional(results.value(box.clickedButton())) : std::nullopt;
}

} // namespace fyrd
