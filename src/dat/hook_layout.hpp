// The layout of a hook, which poses and physics scripts share.
#pragma once

#include "acdream/core/bytes.hpp"
#include "acdream/dat/hook.hpp"

namespace acdream::dat {

void fields(Reader& io, Hook& hook);
void fields(Writer& io, const Hook& hook);

} // namespace acdream::dat
