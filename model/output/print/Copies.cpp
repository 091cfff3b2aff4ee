#include "Copies.h"

namespace fyrd {

Result<Printout> boundTogether(const QList<Printout> &copies)
{
    Printout all = copies.first();
    for (const Printout &copy : copies.mid(1)) {
        if (!all.singleSided && all.pages.size() % 2 == 1)
            all.pages << [](QPainter &) {};
        all.pages += copy.pages;
    }
    return checkPageCount(all.pages.size()).map([&] { return all; });
}

} // namespace fyrd
