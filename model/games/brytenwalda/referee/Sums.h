#pragma once

#include "model/games/brytenwalda/battle/Battlefield.h"
#include "model/games/brytenwalda/battle/Events.h"

namespace fyrd::brytenwalda {

/// Shows the working behind a battle's scores. Must see every event, in order.
class SumWriter {
public:
    explicit SumWriter(const Battlefield &field)
        : m_field(field)
    {
    }

    QList<Sum> sumsOf(const event::Any &event, const BattleState &state);

private:
    QList<Sum> sumsOfShot(const event::ShotAt &shot, const BattleState &state);
    QList<Sum> sumsOfRound(const event::Fought &round, const BattleState &state);

    const Battlefield &m_field;
    // Keyed by unit, these explain the checks that follow from the last shot or round.
    QHash<int, Sum> m_defence;
    QHash<int, Sum> m_morale;
};

QString articleOn(event::Checked::For occasion);
/// The rule behind \a event, if there is one to read.
QString articleOn(const event::Any &event, const BattleState &state);

} // namespace fyrd::brytenwalda
