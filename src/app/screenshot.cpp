#include "acdream/app/screenshot.hpp"

#include "acdream/app/failure.hpp"

#include <png.h>

namespace acdream::app {

void write_png(const std::filesystem::path& path, const dat::Pixels& pixels) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = pixels.width;
    image.height = pixels.height;
    image.format = PNG_FORMAT_RGBA;
    const std::string name = path.string();
    if (png_image_write_to_file(&image, name.c_str(), 0, pixels.rgba.data(), 0, nullptr) == 0) {
        throw Failure{ExitStatus::run_time_failure,
                      fmt::format("cannot write the screenshot {}: {}", name,
                                  static_cast<const char*>(image.message))};
    }
}

} // namespace acdream::app
