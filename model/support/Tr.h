#pragma once

#include <QCoreApplication>

namespace fyrd {

/// The translation context of code outside any QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(fyrd::Tr)
};

/// Installs Fyrd's catalogue in the running application.
void installTranslations();

} // namespace fyrd
