#pragma once

#include <QString>

#include <optional>

namespace fyrd {

/// Turns every script's digits, signs and commas into ASCII, and drops the invisible marks of right-to-left text.
QString withAsciiDigits(const QString &text);

/// Reads "7.5", "7,5" and "٧٫٥" alike, in every locale. Only finite numbers.
std::optional<double> parseNumber(const QString &text);

/// In the user's locale, with no trailing zeros and no thousands separator.
QString formatNumber(double value, int maxDecimals = 2);

/// "+1" or "−1".
QString formatSigned(int value);

/// "64.8%". Only the certain is "100%" and only the impossible "0%".
QString formatChance(double chance);

/// Rounds to a number of decimals, giving the double that prints shortest.
double roundedTo(double value, int decimals);

} // namespace fyrd
