#include "Length.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <cmath>

namespace fyrd {

namespace {

double tapeStep(LengthUnit unit)
{
    return centimetresPer(unit) / (unit == LengthUnit::Inch ? 4 : 2);
}

double sizeByTape(double centimetres, LengthUnit unit)
{
    return std::max(tapeStep(unit), byTape(centimetres, unit));
}

} // namespace

QString symbolOf(LengthUnit unit)
{
    return unit == LengthUnit::Inch ? Tr::tr("in") : Tr::tr("cm");
}

QString formatLength(double centimetres, LengthUnit unit, int maxDecimals)
{
    return formatNumber(centimetres / centimetresPer(unit), maxDecimals) + u' ' + symbolOf(unit);
}

QString formatDistance(double centimetres, LengthUnit unit, double limit)
{
    constexpr int mostDecimals = 3;
    const double scale = centimetresPer(unit);
    int decimals = 1;
    while (decimals < mostDecimals && centimetres != limit
           && roundedTo(centimetres / scale, decimals) == roundedTo(limit / scale, decimals))
        ++decimals;
    return formatLength(centimetres, unit, decimals);
}

double byTape(double centimetres, LengthUnit unit)
{
    return std::round(centimetres / tapeStep(unit)) * tapeStep(unit);
}

QString formatByTape(double centimetres, LengthUnit unit)
{
    return formatLength(sizeByTape(centimetres, unit), unit);
}

QString formatByTape(double width, double depth, LengthUnit unit)
{
    return formatSize(sizeByTape(width, unit), sizeByTape(depth, unit), unit, 2);
}

QString formatSize(double width, double depth, LengthUnit unit, int maxDecimals)
{
    return formatNumber(width / centimetresPer(unit), maxDecimals) + " × " + formatLength(depth, unit, maxDecimals);
}

} // namespace fyrd
