#include "Length.h"

#include "model/support/Numbers.h"
#include "model/support/Tr.h"

namespace fyrd {

QString symbolOf(LengthUnit unit)
{
    return unit == LengthUnit::Inch ? Tr::tr("in") : Tr::tr("cm");
}

QString formatLength(double centimetres, LengthUnit unit, int maxDecimals)
{
    return formatNumber(centimetres / centimetresPer(unit), maxDecimals) + u' ' + symbolOf(unit);
}

QString formatSize(double width, double depth, LengthUnit unit, int maxDecimals)
{
    return formatNumber(width / centimetresPer(unit), maxDecimals) + " × " + formatLength(depth, unit, maxDecimals);
}

} // namespace fyrd
