#include "fuzz.hpp"

#include "acdream/core/log.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    acdream::log::set_level(acdream::log::Level::off);
    acdream::fuzz::try_input(std::as_bytes(std::span{data, size}));
    return 0;
}
