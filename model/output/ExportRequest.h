#pragma once

#include "model/output/print/Layouts.h"
#include "model/reference/Glossary.h"

#include <map>

namespace fyrd {

/// What to print or export, and for whom. The window and the command line both fill one in. It is a value, so any
/// thread may carry it out.
struct ExportRequest {
    /// The layouts of a scenario come first, in the order of PageLayout.
    enum class Subject {
        Sheet,
        Booklet,
        Mat,
        Templates,
        Map,
        AttackersWarband,
        DefendersWarband,
        QuickReference,
        Articles,
        Rulebook
    };

    /// The pages of every reader's copy, one after another.
    Result<Printout> plan() const;
    /// Each reader's file, which is \a path itself unless there are several readers.
    QStringList pathsFor(const QString &path) const;
    /// Writes each reader's file, in the format that the extension of \a path names. A failure or a stop writes none.
    Result<> write(const QString &path, const Progress &progress = {}) const;

    const GameSystem *game = nullptr;
    Scenario scenario; ///< Printing only rules needs only the scenario's rulings.
    Subject subject = Subject::Booklet;
    QList<Reader> readers{Reader::Players};
    PrintOptions options;
    QStringList articles; ///< The ids of the chosen articles.
    QList<Slang> glossary; ///< Only a web page needs this.
    std::map<Reader::Kind, UnitOdds>
        matchUps; ///< Any odds for the readers' booklets that have been worked out already.
};

} // namespace fyrd
