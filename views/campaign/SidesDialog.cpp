#include "SidesDialog.h"

#include "ChangeDialog.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/campaign/Matchmaking.h"
#include "model/campaign/Muster.h"
#include "model/editing/Fragments.h"
#include "model/table/Costs.h"
#include "model/table/Names.h"
#include "views/common/Actions.h"

#include <QComboBox>
#include <QLabel>

namespace fyrd {

std::optional<Ledger> askWhoFought(QWidget *parent, const Ledger &ledger, Scenario &played)
{
    const QString newcomer = "new";
    ChangeDialog dialog(parent, Tr::tr("Who fought?"), ledger);
    QList<QComboBox *> choices;
    for (const Force &force : std::as_const(played.forces)) {
        const QString title = titleOf(ledger.game(), force).simplified();
        QList<Choice> options{{newcomer, Tr::tr("A new warband, which joins the campaign")},
                              {{}, Tr::tr("Somebody outside the campaign")}};
        int likeliest = 0;
        for (const CampaignWarband &warband : ledger.campaign().warbands) {
            if (warband.id == force.campaignId || (likeliest == 0 && warband.name == title))
                likeliest = int(options.size());
            options << Choice{warband.id, warband.name};
        }
        dialog.add(headingLabel(abridged(title, 60)));
        choices << dialog.choice(nameOf(force.role), options);
        choices.last()->setCurrentIndex(likeliest);
    }

    Scenario marked;
    std::optional<Ledger> changed = dialog.ask([&](Ledger &after) -> Result<> {
        marked = played;
        for (qsizetype side = 0; side < marked.forces.size(); ++side) {
            Force &force = marked.forces[side];
            QString id = chosenId(choices[side]);
            if (id == newcomer) {
                const int treasury = std::max(0, force.budget - costOf(after.game(), played, force));
                if (Result<> enrolled = after.enrol(extractWarband(played, force.role), treasury); !enrolled)
                    return enrolled;
                id = after.campaign().warbands.last().id;
            }
            if (id.isEmpty())
                force.campaignId.clear();
            else if (id != force.campaignId)
                identify(after, *findById(after.campaign().warbands, id), played, force);
        }
        return reportOf(after, marked, {}).map([](const BattleReport &) {});
    });
    if (changed)
        played = marked;
    return changed;
}

} // namespace fyrd
