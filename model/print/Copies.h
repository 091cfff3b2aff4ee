#pragma once

#include "Layouts.h"

namespace fyrd {

// One copy for each reader.

inline constexpr std::array everyReader{Reader::Umpire, Reader::Players, Reader::Attacker, Reader::Defender};

/// "the attacker's copy".
QString nameOfCopy(Reader reader);
/// "ford.pdf" becomes "ford-attacker.pdf".
QString pathOfCopy(const QString &path, Reader reader);
/// For one run of a printer. Each begins on a new sheet, even if both sides are printed on.
Result<Printout> boundTogether(const QList<Printout> &copies);

} // namespace fyrd
