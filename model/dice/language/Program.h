#pragma once

#include "Die.h"

#include <QHash>

#include <memory>
#include <tl/expected.hpp>

namespace fyrd::dicecode {

/// Why a program can't be read, or can't be run.
struct Fault {
    int line = 0; ///< From 1, as is the column.
    int column = 0;
    QString message;

    /// "line 2, column 7: ...".
    QString text() const;
};

struct Output {
    QString name;
    Die die;
    bool isCutShort = false; ///< A call behind this output went past the "maximum function depth".
};

class Source;
struct Tree;

/// A program in AnyDice's language. It can reach nothing outside itself, and any number of threads may run it.
class Program {
public:
    static constexpr qsizetype maxLength = 200'000;

    static tl::expected<Program, Fault> parse(const QString &source);

    /// Starts with \a variables set. Once \a stop is requested, the run soon ends with a fault.
    tl::expected<QList<Output>, Fault> run(const QHash<QString, int> &variables = {}, const std::stop_token &stop = {},
                                           qint64 mostSteps = Budget::maxSteps) const;

    /// Whether the program could read \a variable. This may be true of one that it doesn't read.
    bool mentions(const QString &variable) const;

private:
    std::shared_ptr<const Source> m_source;
    std::shared_ptr<const Tree> m_tree;
};

/// "attacker.models" is ATTACKER_MODELS.
QString variableFor(const QString &key);

} // namespace fyrd::dicecode
