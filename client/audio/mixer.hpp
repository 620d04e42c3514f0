#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "client/audio/sound.hpp"
#include "client/audio/volumes.hpp"

namespace kickabout {

// Plays what it is told to on the sound device. Without a device, or a sound's files, it stays quiet.
class Mixer {
public:
    static constexpr int sample_rate = 44100;  // The frames are 16-bit stereo.
    static constexpr int buffer_frames = 512;

    explicit Mixer(const std::filesystem::path& folder);
    Mixer(const Mixer&) = delete;
    ~Mixer();

    void set_volumes(const Volumes& volumes);
    // Drops the sound if every channel is busy, since cutting another short would click.
    void play(const Voice& voice);
    void set_crowd(const CrowdLevels& levels);
    void fade_crowd();

private:
    struct Chunk;
    struct Takes {
        std::vector<std::shared_ptr<Chunk>> chunks;
        std::size_t played = 0;
    };
    static constexpr int no_channel = -1;

    bool load(Sound sound, const std::filesystem::path& folder);
    int start(const Voice& voice, int repeats);
    void set_loop(int& channel, Sound sound, double gain);
    void apply_volume(int channel) const;

    bool open_ = false;
    Volumes volumes_;
    BySound<Takes> takes_;
    std::vector<Voice> channels_;  // Each entry is what that channel played last.
    int murmur_channel_ = no_channel, clamour_channel_ = no_channel;
};

}  // namespace kickabout
