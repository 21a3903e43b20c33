// Joins the changes that two clients have made to the same settings.
#pragma once

#include "acdream/profile/preferences.hpp"

namespace acdream::profile {

/// Makes to `target` each change that turned `before` into `after`, and no other.
void carry_changes(const Preferences& before, const Preferences& after, Preferences& target);

} // namespace acdream::profile
