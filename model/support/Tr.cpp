#include "Tr.h"

#include <QTranslator>

namespace fyrd {

void installTranslations()
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/fyrd_en"))
        QCoreApplication::installTranslator(translator);
}

} // namespace fyrd
