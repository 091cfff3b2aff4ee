#include "Herd.h"

#include "model/base/Tr.h"

namespace fyrd::solo {

namespace {

constexpr double startlingRange = 6 * inch;
constexpr int menToStartle = 13;

struct HerdState {
    static constexpr auto key = "herds";

    void remember(Memory &memory)
    {
        memory.keep("movesToRun", movesToRun);
        memory.keep("away", away);
    }

    QMap<QString, int> movesToRun;
    QMap<QString, int> away; ///< The bearing from the men who started the stampede.
};

/// The middle of the men who are near \a herd, if there are enough of them to stampede it.
std::optional<QPointF> crowdNear(const Body &herd, const QList<Body> &bodies)
{
    int men = 0;
    QPointF sum;
    for (const Body &body : bodies) {
        if (!isHerd(body) && gapBetween(herd, body) <= startlingRange) {
            men += body.models;
            sum += body.models * body.centre();
        }
    }
    return men >= menToStartle ? std::optional(sum / men) : std::nullopt;
}

} // namespace

bool isHerd(const Body &body)
{
    return body.troop == u"herd";
}

void moveHerds(Umpire &umpire)
{
    const QList<Body> bodies = umpire.bodies(Role::Attacker) + umpire.bodies(Role::Defender);
    auto state = recall<HerdState>(umpire.table);
    for (const Body &herd : bodies) {
        if (!isHerd(herd))
            continue;
        if (const std::optional<QPointF> crowd = crowdNear(herd, bodies); crowd && state.movesToRun[herd.id] == 0) {
            state.movesToRun[herd.id] = 3;
            state.away[herd.id] = qRound(bearing(*crowd, herd.centre()));
        }
        const bool runs = state.movesToRun[herd.id] > 0;
        state.movesToRun[herd.id] -= int(runs);
        const QString title = umpire.titleOf(herd.id);
        const int face
            = umpire.rollOne({Tr::tr("%1: roll a die for its direction.").arg(title), "spider-tests", herd.id}) - 1;
        const int heading = ((runs ? state.away[herd.id] - 75 + 30 * face : 60 * face) + 360) % 360;
        umpire.unit(herd.id).facing = heading;
        shift(umpire, herd.id, heading, (runs ? 6 : 3) * inch);
        umpire.tell(
            {(runs ? Tr::tr("%1 stampedes 6″ on a bearing of %2°.") : Tr::tr("%1 wanders 3″ on a bearing of %2°."))
                 .arg(title, QString::number(heading)),
             "herd", herd.id},
            EventKind::Move);
    }
    store(umpire.table, state);
}

} // namespace fyrd::solo
