#include "model/output/drawing/Badges.h"

#include "model/game/GameSystem.h"
#include "model/game/PlayRules.h"

#include <QPainterPath>

namespace fyrd {

void Badge::paint(const Canvas &canvas, QPointF centre) const
{
    const double radius = (dots - 1) / 2 * canvas.dot();
    QPainterPath disc;
    disc.addEllipse(centre, radius, radius);
    canvas.draw(disc, colour, canvas.pen(Qt::white));
    canvas.write(centre, sign, {.colour = Qt::white, .size = 9, .bold = true});
}

QList<Badge> badgesOf(const Table &table, const Table::Body &body)
{
    QList<Badge> badges;
    if (body.state.activated)
        badges << Badge{"✓", QColor(0x2f6f2f)};
    const PlayRules *rules = table.game->playRules();
    for (const Condition &condition : rules ? rules->conditions(body.type) : QList<Condition>()) {
        if (body.state.conditions.contains(condition.id))
            badges << Badge{condition.name.left(1), QColor(condition.routs    ? 0xb02020
                                                           : condition.lapses ? 0x8a6400
                                                                              : 0x2b261c)};
    }
    return badges;
}

} // namespace fyrd
