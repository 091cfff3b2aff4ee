#pragma once

#include "Venue.h"

namespace fyrd::brytenwalda {

// A stored battle keeps the profiles of its troops, so that an activation can end under the rules that it began under.

QJsonObject jsonOfProfiles(const Venue &venue);
/// \a venue with those \a profiles in place of its own; or null, if they can't be read.
std::shared_ptr<const Venue> withProfiles(const Venue &venue, const QJsonObject &profiles);

} // namespace fyrd::brytenwalda
