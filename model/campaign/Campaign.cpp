#include "model/campaign/Campaign.h"

#include <QUuid>

namespace fyrd {

const CampaignWarband *Campaign::warbandOf(const QString &id) const
{
    const auto found = std::ranges::find_if(warbands, [&](const CampaignWarband &warband) {
        return warband.id == id || findById(warband.units, id) || findById(warband.heroes, id);
    });
    return found == warbands.end() ? nullptr : &*found;
}

CampaignWarband *Campaign::warbandOf(const QString &id)
{
    warbands.detach();
    return const_cast<CampaignWarband *>(std::as_const(*this).warbandOf(id));
}

QString Campaign::newId()
{
    return QUuid::createUuid().toString(QUuid::Id128).right(12);
}

} // namespace fyrd
