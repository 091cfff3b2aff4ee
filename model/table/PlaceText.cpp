#include "model/table/PlaceText.h"

#include "model/base/Tr.h"
#include "model/scenario/Geometry.h"
#include "model/scenario/Sides.h"

namespace fyrd {

QString compassPointOf(QPointF direction)
{
    const QStringList points{Tr::tr("north", "a direction"), Tr::tr("north-east", "a direction"),
                             Tr::tr("east", "a direction"),  Tr::tr("south-east", "a direction"),
                             Tr::tr("south", "a direction"), Tr::tr("south-west", "a direction"),
                             Tr::tr("west", "a direction"),  Tr::tr("north-west", "a direction")};
    return points[qRound(bearing({}, direction) / 45) % 8];
}

QString describePlace(const QRectF &board, QPointF centre, QPointF ahead, LengthUnit unit)
{
    const auto fromNearer = [unit](double along, double whole, Edge low) {
        return Tr::tr("%1 from the %2 edge")
            .arg(formatLength(byTape(std::min(along, whole - along), unit), unit),
                 nameOf(along <= whole / 2 ? low : opposite(low)).toLower());
    };
    return Tr::tr("%1 and %2, facing %3")
        .arg(fromNearer(centre.x(), board.width(), Edge::West), fromNearer(centre.y(), board.height(), Edge::North),
             compassPointOf(ahead));
}

} // namespace fyrd
