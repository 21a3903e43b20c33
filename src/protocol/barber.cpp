#include "protocol/barber.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<FaceTexture> auto& texture) {
    io("shown", texture.shown);
    io("usual", texture.usual);
}

void fields(auto& io, RecordOf<BarberLooks> auto& looks) {
    io("base_palette", looks.base_palette);
    io("head", looks.head);
    io("hair", looks.hair);
    io("eyes", looks.eyes);
    io("nose", looks.nose);
    io("mouth", looks.mouth);
    io("skin_palette", looks.skin_palette);
    io("hair_palette", looks.hair_palette);
    io("eye_palette", looks.eye_palette);
    io("setup", looks.setup);
    io("is_earthbound", looks.is_earthbound);
    io.constant(0U);
}

void add_barber_messages(MessageTable& table) {
    table.add(game_event(0x0075, "StartBarber"), "BarberLooks", BarberLooks{});
    table.add(game_action(0x0311, "FinishBarber"), "BarberLooks", BarberLooks{});
}

} // namespace acdream::protocol
