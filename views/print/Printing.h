#pragma once

#include "model/output/print/Printout.h"

class QPrinter;

namespace fyrd {

/// Makes \a printer ready for \a printout, before the user sees its dialog.
void prepareToPrint(QPrinter &printer, const Printout &printout);

/// Sends the pages that were chosen in \a printer's dialog, in the chosen order. Nothing reaches the printer if
/// \a progress says to stop, which it may until it has been told that every page is done.
Result<> sendToPrinter(QPrinter &printer, const Printout &printout, const Progress &progress);

} // namespace fyrd
