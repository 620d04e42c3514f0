#include "client/audio/audio.hpp"

#include <SDL.h>

#include <future>

#include "client/audio/director.hpp"
#include "client/audio/mixer.hpp"
#include "shared/system/log.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {

namespace {

void ignore_complaint(const char*, int, const char*, int, const char*, ...) {}

// Without a sound card ALSA prints a screenful of complaints, which would bury any message of ours.
void quieten_alsa() {
    static void* const alsa = SDL_LoadObject("libasound.so.2");

    if (void* set_handler = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr)
        reinterpret_cast<int (*)(decltype(&ignore_complaint))>(set_handler)(ignore_complaint);
}

}  // namespace

struct Audio::State {
    Director director;
    Volumes volumes;
    std::future<std::unique_ptr<Mixer>> opening;
    std::unique_ptr<Mixer> opened;

    Mixer* mixer() {
        if (opening.valid() && opening.wait_for(Duration::zero()) == std::future_status::ready) {
            opened = opening.get();
            opened->set_volumes(volumes);
        }
        return opened.get();
    }
};

Audio::Audio() : state_(std::make_unique<State>()) {
    quieten_alsa();
    // Not on the other thread, because starting a subsystem is not thread-safe.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        log_info(std::string("playing without sound: ") + SDL_GetError());
        return;
    }
    state_->opening = std::async(std::launch::async, [] {
        auto mixer = std::make_unique<Mixer>(data_folder() / "assets" / "sounds");
        SDL_TLSCleanup();  // SDL frees a thread's last error only if it made the thread
        return mixer;
    });
}

Audio::~Audio() {
    state_.reset();
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Audio::set_volumes(const Volumes& volumes) {
    state_->volumes = volumes;
    if (Mixer* mixer = state_->mixer()) mixer->set_volumes(volumes);
}

void Audio::play(Cue cue) {
    constexpr std::array sound_by_cue{Sound::menu_move, Sound::menu_select, Sound::menu_back,
                                      Sound::menu_refuse, Sound::chat};
    if (Mixer* mixer = state_->mixer()) mixer->play({sound_by_cue[static_cast<std::size_t>(cue)]});
}

void Audio::follow(const Frame& frame, const ModeSounds& mode) {
    const Soundscape soundscape = state_->director.follow(frame, mode);
    Mixer* mixer = state_->mixer();
    if (!mixer) return;
    for (const Voice& voice : soundscape.plays) mixer->play(voice);
    mixer->set_crowd(soundscape.crowd);
}

void Audio::hush() {
    state_->director.hush();
    if (Mixer* mixer = state_->mixer()) mixer->fade_crowd();
}

}  // namespace kickabout
