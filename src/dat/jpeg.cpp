// JPEG images, through libjpeg. It reports an error by a call that must not return, and C frames
// may not survive an exception, so that call jumps back to `attempt`.
#include "compressed_pixels.hpp"

#include <jerror.h>
#include <jpeglib.h>

#include <csetjmp>
#include <cstdio> // jpeglib.h needs FILE and size_t.

namespace acdream::dat {
namespace {

/// Ordinary progressive images have about ten scans. Each costs a pass over the whole image.
constexpr int max_scans = 100;

class JpegDecoder {
public:
    explicit JpegDecoder(Reader& data) : data_{data} {
        state_.err = jpeg_std_error(&errors_);
        state_.client_data = this;
        errors_.error_exit = give_up;
        errors_.emit_message = on_warning;
        progress_.progress_monitor = on_progress;
    }

    ~JpegDecoder() { jpeg_destroy_decompress(&state_); }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;

    Pixels decode() {
        const ByteView bytes = data_.take(data_.remaining());
        attempt([&] {
            jpeg_create_decompress(&state_);
            state_.progress = &progress_;
            jpeg_mem_src(&state_, reinterpret_cast<const unsigned char*>(bytes.data()),
                         static_cast<std::uint32_t>(bytes.size()));
            jpeg_read_header(&state_, TRUE);
        });
        check_image_size(data_, state_.image_width, state_.image_height);

        Pixels pixels{state_.image_width, state_.image_height};
        const std::size_t row_size = pixels.width * sizeof(Rgba);
        pixels.rgba.resize(row_size * pixels.height);
        attempt([&] {
            state_.out_color_space = JCS_EXT_RGBA;
            jpeg_start_decompress(&state_);
            for (std::size_t y = 0; y < pixels.height; ++y) {
                JSAMPROW row = &pixels.rgba[y * row_size];
                jpeg_read_scanlines(&state_, &row, 1);
            }
        });
        return pixels;
    }

private:
    /// `calls` may be abandoned, so it must own nothing that has a destructor.
    void attempt(const auto& calls) {
        if (setjmp(escape_) != 0) {
            std::array<char, JMSG_LENGTH_MAX> message{};
            errors_.format_message(reinterpret_cast<j_common_ptr>(&state_), message.data());
            data_.fail(fmt::format("bad JPEG: {}", message.data()));
        }
        calls();
    }

    static JpegDecoder& owner(j_common_ptr state) {
        return *static_cast<JpegDecoder*>(state->client_data);
    }

    [[noreturn]] static void give_up(j_common_ptr state) { std::longjmp(owner(state).escape_, 1); }

    /// Left alone, libjpeg would print its warnings and paint the rest of a cut image grey.
    static void on_warning(j_common_ptr state, int /*level*/) {
        if (state->err->msg_code == JWRN_JPEG_EOF) {
            give_up(state);
        }
    }

    static void on_progress(j_common_ptr state) {
        if (owner(state).state_.input_scan_number > max_scans) {
            state->err->msg_code = JERR_BAD_SCAN_SCRIPT;
            state->err->msg_parm.i[0] = max_scans;
            give_up(state);
        }
    }

    Reader& data_;
    jpeg_decompress_struct state_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf escape_{};
};

} // namespace

Pixels decode_jpeg(Reader& data) {
    return JpegDecoder{data}.decode();
}

} // namespace acdream::dat
