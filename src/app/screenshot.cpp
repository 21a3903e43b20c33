#include "acdream/app/screenshot.hpp"

#include "acdream/app/failure.hpp"

#include <stb_image_write.h>

#include <cerrno>
#include <fstream>

namespace acdream::app {

void write_png(const std::filesystem::path& path, const dat::Pixels& pixels) {
    constexpr int channels = 4;
    std::ofstream file{path, std::ios::binary};
    const auto append = [](void* stream, void* bytes, int size) {
        static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), size);
    };
    if (!file ||
        stbi_write_png_to_func(append, &file, static_cast<int>(pixels.width),
                               static_cast<int>(pixels.height), channels, pixels.rgba.data(),
                               0) == 0 ||
        !file.flush()) {
        throw Failure{ExitStatus::run_time_failure,
                      fmt::format("cannot write the screenshot {}: {}", path.string(),
                                  std::generic_category().message(errno))};
    }
}

} // namespace acdream::app
