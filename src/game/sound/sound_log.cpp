#include "game/sound/sound_log.hpp"

#include "dat/sound_kinds.hpp"
#include "game/features.hpp"
#include "protocol/sound.hpp"

#include "acdream/game/objects.hpp"

namespace acdream::game {
namespace {

DataId sound_table_of(const Object& object) {
    const DataId named = object.description.physics.sound_table.value_or(DataId{});
    return named || !object.model ? named : object.model->default_sound_table;
}

void log_sound_of(const Object& object, const SoundCue& cue, SoundLog& sounds) {
    if (const std::optional<Position> place = place_of_sounds(object)) {
        sounds.add({cue, sound_table_of(object), place, object.id()});
    }
}

void log_hooks(const Ticked& /*tick*/, Objects& objects, SoundLog& sounds) {
    for (const auto& [id, object] : objects.all()) {
        const std::optional<Figure>& shown = object.figure ? object.figure : object.held_figure;
        if (shown && shown->effects && shown->effects->has_sounds()) {
            const SoundCues cues = objects.find(id)->effects()->take_sounds();
            for (const SoundCue& cue : cues.all()) {
                log_sound_of(object, cue, sounds);
            }
        }
    }
}

void log_message(const protocol::PlaySound& message, const Objects& objects, SoundLog& sounds) {
    if (const Object* object = objects.find(message.id)) {
        log_sound_of(*object, {.kind = message.sound, .volume = message.volume}, sounds);
    }
}

/// The numbers of the sounds come in two runs. Those below them are fogs.
void log_environment(const protocol::EnvironmentChange& message, SoundLog& sounds) {
    struct Run {
        std::uint32_t first;
        std::uint32_t last;
        std::uint32_t first_kind;
    };
    for (const Run& run :
         {Run{101, 114, dat::sound_kind::roar}, Run{117, 123, dat::sound_kind::squeal}}) {
        if (message.change >= run.first && message.change <= run.last) {
            const std::uint32_t kind = run.first_kind + message.change - run.first;
            sounds.add({{.kind = kind}, dat::interface_sounds_id});
        }
    }
}

} // namespace

std::optional<Position> place_of_sounds(const Object& object) {
    const std::optional<Figure>& shown = object.figure ? object.figure : object.held_figure;
    return shown ? shown->current.position : object.description.physics.position;
}

void add_sound_feature(Features& features) {
    features.keep<SoundLog>();
    features.handlers.on(log_hooks);
    features.handlers.on(log_message);
    features.handlers.on(log_environment);
}

} // namespace acdream::game
