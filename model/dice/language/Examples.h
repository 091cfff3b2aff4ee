#pragma once

#include <QList>
#include <QString>

namespace fyrd::dicecode {

struct Example {
    QString name;
    QString source;
};

/// Programs to learn from, with their comments in the interface's language.
QList<Example> examples();

} // namespace fyrd::dicecode
