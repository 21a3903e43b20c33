#include "acdream/core/any_value.hpp"

namespace acdream {

AnyValue::~AnyValue() {
    if (--shared_->owners == 0) {
        delete shared_;
    }
}

} // namespace acdream
