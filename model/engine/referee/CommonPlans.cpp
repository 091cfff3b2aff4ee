#include "CommonPlans.h"

#include "model/table/PlaceText.h"

namespace fyrd {

QString wayOf(const CommonRefereedBattle &battle, const Armies &armies, int unit, QPointF heading)
{
    const UnitFacts &self = armies[unit];
    QList<CommonRefereedBattle::Landmark> marks = battle.landmarks;
    for (int other = 0; other < armies.size(); ++other) {
        if (armies[other].isOnTable() && armies[other].side != self.side)
            marks << CommonRefereedBattle::Landmark{battle.titleOf(other), armies[other].box.centre()};
    }
    QString way = Tr::tr("to the %1").arg(compassPointOf(heading));
    constexpr double straightEnough = 0.98; // The cosine of about 11 degrees.
    double nearest = never;
    for (const CommonRefereedBattle::Landmark &mark : std::as_const(marks)) {
        const Ray line = Ray::between(self.box.centre(), mark.place);
        if (line.length > self.box.radius() && dot(line.direction, heading) > straightEnough && line.length < nearest) {
            nearest = line.length;
            way = Tr::tr("towards %1").arg(mark.name);
        }
    }
    return way;
}

void showPlace(Plan &plan, const CommonRefereedBattle &battle, const Box &place)
{
    const auto [a, b, c, d] = place.corners();
    plan.outline = QPolygonF({a, b, c, d});
    plan.measurements = Tr::tr("Its centre is then %1.")
                            .arg(describePlace(battle.field().ground.board, place.centre(), place.ahead(),
                                               battle.field().lengthUnit));
}

QString withTask(Plan &plan, const CommonField &field, int task, const QString &deed)
{
    if (task == nobody)
        return deed;
    const BattleGoal &goal = field.goals[task];
    plan.odds << Plan::Chance{Tr::tr("It does the task"), (7 - goal.on) / 6.0};
    return goal.title.isEmpty() ? Tr::tr("%1, and try the task at %2").arg(deed, goal.targetName)
                                : Tr::tr("%1, and try “%2”").arg(deed, goal.title);
}

Plan planOfPlace(const CommonRefereedBattle &battle, int unit, int turn, const Box &place)
{
    Plan plan{.reply = Placed{place.centre()},
              .unit = battle.idOf(unit),
              .text = (turn == 0 ? Tr::tr("%1: deploy here.") : Tr::tr("%1: arrive here.")).arg(battle.titleOf(unit))};
    showPlace(plan, battle, place);
    return plan;
}

QPolygonF fanOf(QPointF centre, const std::function<double(QPointF)> &reachAlong)
{
    QPolygonF fan;
    for (int degrees = 0; degrees < 360; degrees += 2)
        fan << centre + reachAlong(directionOf(degrees)) * directionOf(degrees);
    return fan;
}

double shotAlong(const Ground &ground, const Box &shooter, double range, QPointF direction)
{
    const Ray line{shooter.centre(), direction, range + shooter.extent(direction)};
    double length = line.length;
    for (const Patch &patch : ground.patches) {
        if (const Area::Spans spans = patch.blocksSight ? patch.area.spansOf(line) : Area::Spans();
            !spans.isEmpty() && !patch.area.overlaps(shooter))
            length = std::min(length, spans.first().leaves);
    }
    return length;
}

} // namespace fyrd
