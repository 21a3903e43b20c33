// The names that release 0.1 gave to the login screen.
#pragma once

#include "acdream/ui/login_screen.hpp"

namespace acdream::ui {

using FrontDoor = LoginScreen;
using DoorFrame = LoginFrame;
using Wish = LoginRequest;
namespace wish = login_request; // NOLINT(misc-unused-alias-decls)

} // namespace acdream::ui
