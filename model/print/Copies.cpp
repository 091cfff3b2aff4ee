#include "Copies.h"

#include "model/support/Tr.h"

#include <QFileInfo>

namespace fyrd {

QString nameOfCopy(Reader reader)
{
    switch (reader) {
    case Reader::Umpire: return Tr::tr("the umpire's copy");
    case Reader::Attacker: return Tr::tr("the attacker's copy");
    case Reader::Defender: return Tr::tr("the defender's copy");
    case Reader::Players: break;
    }
    return Tr::tr("the players' copy");
}

QString pathOfCopy(const QString &path, Reader reader)
{
    const qsizetype suffix = QFileInfo(path).suffix().size();
    return QString(path).insert(path.size() - (suffix > 0 ? suffix + 1 : 0), u'-' + readerIds(reader));
}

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
