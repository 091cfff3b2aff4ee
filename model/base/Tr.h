#pragma once

#include <QCoreApplication>

namespace fyrd {

/// The translation context of code outside any QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(fyrd::Tr)
};

/// A shipped JSON file, with its words in the language in use. scripts/translate says which keys hold words.
QByteArray translatedData(const QByteArray &json);

} // namespace fyrd
