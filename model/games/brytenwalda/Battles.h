#pragma once

#include "model/games/brytenwalda/battle/Commander.h"
#include "model/games/brytenwalda/commanders/Routes.h"

namespace fyrd::brytenwalda {

/// A battlefield with its routes, which hands out commanders and contests.
class Theatre final : public PreparedBattle {
public:
    explicit Theatre(Battlefield field);

    const Battlefield &field() const { return m_field; }
    std::unique_ptr<Commander> commander(CommanderKind kind) const;

    QList<Entrant> entrants() const override { return {m_field.roll.begin(), m_field.roll.end()}; }
    QStringList ignored() const override { return m_field.ignored; }
    std::unique_ptr<Contest> contest(ByRole<CommanderKind> commanders) const override;

private:
    Battlefield m_field;
    Routes m_routes;
};

} // namespace fyrd::brytenwalda
