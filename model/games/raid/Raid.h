#pragma once

#include "model/game/GameSystem.h"

namespace fyrd::raid {

/// A raid on a knight's lands, settled with a few rolls and no board.
class Raid final : public GameSystem {
public:
    explicit Raid(const GameFolder &folder);

    QList<PlayAid> makePlayAids() const override;
};

} // namespace fyrd::raid
