// The message with which a barber begins, and with which the player answers.
#pragma once

#include "acdream/core/ids.hpp"

namespace acdream::protocol {

/// A texture, and the one of the setup's that it replaces.
struct FaceTexture {
    DataId shown;
    DataId usual;

    bool operator==(const FaceTexture&) const = default;
};

/// Both ways: a character's looks, as records. The server checks each against the choices that a
/// new character has, and if one is not among them changes nothing, without a word.
/// ACE: GameEventStartBarber, GameActionFinishBarber.
struct BarberLooks {
    DataId base_palette;
    DataId head;
    FaceTexture hair;
    FaceTexture eyes;
    FaceTexture nose;
    FaceTexture mouth;
    DataId skin_palette;
    DataId hair_palette;
    DataId eye_palette;
    DataId setup;
    bool is_earthbound = false; ///< An Empyrean then walks, and does not float.

    bool operator==(const BarberLooks&) const = default;
};

} // namespace acdream::protocol
