#pragma once

#include "RefereedBattle.h"

namespace fyrd::brytenwalda {

// A stored battle keeps the profiles of its troops, so that an activation can end under the rules that it began under.

QJsonObject jsonOfProfiles(const RefereedBattle &battle);
/// Returns \a battle with \a profiles in place of its own; or null, if they can't be read.
std::shared_ptr<const RefereedBattle> withProfiles(const RefereedBattle &battle, const QJsonObject &profiles);

} // namespace fyrd::brytenwalda
