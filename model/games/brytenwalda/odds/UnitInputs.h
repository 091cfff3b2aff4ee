#pragma once

#include "Fighter.h"
#include "model/game/Catalogue.h"
#include "model/games/brytenwalda/Lists.h"
#include "model/odds/Procedure.h"

#include <QHash>

namespace fyrd::brytenwalda {

/// The inputs that describe one unit, under a prefix such as "attacker".
class UnitInputs {
public:
    /// The lists must outlive this object. \a role is the heading of the inputs, and names a unit that has no troop.
    UnitInputs(const Lists &lists, const QString &prefix, QString role);

    /// Every procedure accepts every key, but a form shows only the flags in \a shown that could matter to it.
    QList<Input> declare(const Catalogue &catalogue, const QStringList &shown) const;
    Procedure::Side side() const { return {m_prefix + "troop", m_prefix + "models"}; }
    tl::expected<Fighter, Refusal> read(const Request &request) const;
    /// The values from which read() would make \a fighter, a unit of \a troop.
    QHash<QString, InputValue> describe(const Fighter &fighter, const Troop &troop) const;

private:
    const Lists *m_lists;
    QString m_prefix;
    QString m_role;
};

} // namespace fyrd::brytenwalda
