#pragma once

#include <SDL.h>

#include <fstream>
#include <stdexcept>

#include "client/audio/mixer.hpp"
#include "shared/system/folders.hpp"

namespace kickabout {

inline std::filesystem::path shipped_sounds() {
    return data_folder() / "assets" / "sounds";
}

// Has SDL write what is played to a file, faster than real time. Make it before the Mixer or the Audio.
class Tape {
public:
    explicit Tape(std::filesystem::path file) : file_(std::move(file)) {
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", file_.c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
    }
    Tape(const Tape&) = delete;
    ~Tape() { SDL_Quit(); }

    // Waits until that much more has been recorded, and returns it: left and right in turn.
    std::vector<std::int16_t> listen(double seconds) const {
        const Uint64 deadline = SDL_GetTicks64() + 30'000;
        const std::uintmax_t start = bytes_written();
        std::vector<std::int16_t> samples(2 * static_cast<std::size_t>(seconds * Mixer::sample_rate));
        const std::size_t bytes = samples.size() * sizeof(std::int16_t);
        while (bytes_written() < start + bytes) {
            if (SDL_GetTicks64() > deadline) throw std::runtime_error("the recording has stopped");
            SDL_Delay(1);
        }
        std::ifstream(file_, std::ios::binary)
            .seekg(start)
            .read(reinterpret_cast<char*>(samples.data()), bytes);
        return samples;
    }

    // All since the device was opened.
    std::vector<std::int16_t> so_far() const {
        std::vector<std::int16_t> samples(bytes_written() / sizeof(std::int16_t));
        std::ifstream(file_, std::ios::binary)
            .read(reinterpret_cast<char*>(samples.data()), samples.size() * sizeof(std::int16_t));
        return samples;
    }

private:
    std::uintmax_t bytes_written() const {
        return std::filesystem::exists(file_) ? std::filesystem::file_size(file_) : 0;
    }

    std::filesystem::path file_;
};

}  // namespace kickabout
