#pragma once

#include "model/base/Lookup.h"

namespace fyrd {

/// The model holds every length in centimetres. Other units exist only in files and on screen.
enum class LengthUnit { Centimetre, Inch };
inline constexpr EnumIds<LengthUnit, 2> lengthUnitIds{{"cm", "in"}};

constexpr double centimetresPer(LengthUnit unit)
{
    return unit == LengthUnit::Inch ? 2.54 : 1;
}

QString symbolOf(LengthUnit unit);
/// "7.5 cm".
QString formatLength(double centimetres, LengthUnit unit, int maxDecimals = 2);
/// A length that was measured on the table, to a tenth of the unit. One that would then read the same as the \a limit
/// that it is judged by has up to two more places.
QString formatDistance(double centimetres, LengthUnit unit, double limit = 0);
/// Rounds to the half centimetre or the quarter inch, as a tape is read. The result is still in centimetres.
double byTape(double centimetres, LengthUnit unit);
/// Rounds a size as byTape() does, but never down to nothing.
QString formatByTape(double centimetres, LengthUnit unit);
QString formatByTape(double width, double depth, LengthUnit unit);
/// "15 × 25 cm".
QString formatSize(double width, double depth, LengthUnit unit, int maxDecimals = 1);

} // namespace fyrd
