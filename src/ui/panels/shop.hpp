#pragma once

#include "ui/view.hpp"

namespace acdream::ui {

/// A ware of the open shop, which is no object of the world. Null if there is none.
const game::Object* find_ware(const View& view, ObjectId id);

} // namespace acdream::ui
