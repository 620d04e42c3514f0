#include "client/audio/mixer.hpp"

#include <SDL_mixer.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/audio/speakers.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

// The channels form two groups, so that a flurry of effects can't keep the crowd from roaring.
constexpr int effects_group = 1, effects_channels = 24;
constexpr int crowd_group = 2, crowd_channels = 12;
constexpr int crowd_fade_ms = 400;

Uint8 speaker_level(double pan_away) {
    return std::lround(255 * std::clamp(1 - pan_away, 0.0, 1.0));
}

// Mix_LoadWAV would leave a file open if it held no sound that it knows.
Mix_Chunk* load_chunk(const std::string& path) {
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> file(SDL_RWFromFile(path.c_str(), "rb"),
                                                                  SDL_RWclose);
    return Mix_LoadWAV_RW(file.get(), SDL_FALSE);
}

}  // namespace

struct Mixer::Chunk {
    std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> samples;
};

Mixer::Mixer(const std::filesystem::path& folder)
    : open_(Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_frames, nullptr, 0) == 0) {
    if (!open_) {
        log_info(fmt::format("playing without sound: {}", Mix_GetError()));
        return;
    }
    channels_.resize(Mix_AllocateChannels(effects_channels + crowd_channels));
    Mix_GroupChannels(0, effects_channels - 1, effects_group);
    Mix_GroupChannels(effects_channels, effects_channels + crowd_channels - 1, crowd_group);
    std::string missing;
    for (std::size_t index = 0; index < takes_.size(); ++index) {
        const auto sound = static_cast<Sound>(index);
        if (!load(sound, folder)) missing += fmt::format(" {}", name_of(sound));
    }
    if (!missing.empty())
        log_warning(fmt::format("missing or unreadable sounds in '{}':{}", folder.string(), missing));
}

Mixer::~Mixer() {
    takes_ = {};
    if (open_) Mix_CloseAudio();
}

bool Mixer::load(Sound sound, const std::filesystem::path& folder) {
    auto& chunks = takes_.of(sound).chunks;
    while (true) {
        const std::string stem = (folder / fmt::format("{}-{}", name_of(sound), chunks.size() + 1)).string();
        Mix_Chunk* chunk = load_chunk(stem + ".wav");
        if (!chunk) chunk = load_chunk(stem + ".ogg");
        if (!chunk) return !chunks.empty();
        chunks.push_back(std::make_shared<Chunk>(Chunk{{chunk, Mix_FreeChunk}}));
    }
}

void Mixer::set_volumes(const Volumes& volumes) {
    volumes_ = volumes;
    for (int channel = 0; channel < std::ssize(channels_); ++channel) {
        if (Mix_FadingChannel(channel) == MIX_NO_FADING) apply_volume(channel);
    }
}

void Mixer::play(const Voice& voice) {
    start(voice, 0);
}

void Mixer::set_crowd(const CrowdLevels& levels) {
    set_loop(murmur_channel_, Sound::murmur, levels.murmur);
    set_loop(clamour_channel_, Sound::clamour, levels.clamour);
}

void Mixer::fade_crowd() {
    if (!open_) return;
    for (int channel = effects_channels; channel < std::ssize(channels_); ++channel) {
        // SDL_mixer won't fade a silent channel, and a loop left on one would never end.
        if (Mix_Volume(channel, -1) == 0 && Mix_FadingChannel(channel) == MIX_NO_FADING)
            Mix_HaltChannel(channel);
    }
    Mix_FadeOutGroup(crowd_group, crowd_fade_ms);
    murmur_channel_ = clamour_channel_ = no_channel;
}

int Mixer::start(const Voice& voice, int repeats) {
    Takes& takes = takes_.of(voice.sound);
    if (takes.chunks.empty()) return no_channel;
    const int channel = Mix_GroupAvailable(is_crowd(voice.sound) ? crowd_group : effects_group);
    if (channel == no_channel) return no_channel;
    channels_[channel] = voice;
    apply_volume(channel);
    Mix_SetPanning(channel, speaker_level(voice.pan), speaker_level(-voice.pan));
    return Mix_PlayChannel(channel, takes.chunks[takes.played++ % takes.chunks.size()]->samples.get(),
                           repeats);
}

void Mixer::set_loop(int& channel, Sound sound, double gain) {
    constexpr int forever = -1;
    if (channel != no_channel) {
        channels_[channel].gain = gain;
        apply_volume(channel);
    } else if (gain > 0) {
        channel = start({sound, gain}, forever);
    }
}

void Mixer::apply_volume(int channel) const {
    const Voice& voice = channels_[channel];
    const double setting = gain_for(volumes_, is_crowd(voice.sound));
    // The volume is rounded up, so that only a setting of zero is silent.
    Mix_Volume(channel, static_cast<int>(std::ceil(MIX_MAX_VOLUME * setting * voice.gain)));
}

}  // namespace kickabout
