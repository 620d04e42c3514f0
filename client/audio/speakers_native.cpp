#include <SDL.h>

#include <future>

#include "client/audio/mixer.hpp"
#include "client/audio/speakers.hpp"
#include "shared/system/folders.hpp"
#include "shared/system/log.hpp"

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

struct Speakers::Device {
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

Speakers::Speakers() : device_(std::make_unique<Device>()) {
    quieten_alsa();
    // This can't go on the other thread, because starting a subsystem is not thread-safe.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        log_info(std::string("playing without sound: ") + SDL_GetError());
        return;
    }
    device_->opening = std::async(std::launch::async, [] {
        auto mixer = std::make_unique<Mixer>(data_folder() / "assets" / "sounds");
        SDL_TLSCleanup();  // SDL frees a thread's last error only if it made the thread
        return mixer;
    });
}

Speakers::~Speakers() {
    device_.reset();
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speakers::set_volumes(const Volumes& volumes) {
    device_->volumes = volumes;
    if (Mixer* mixer = device_->mixer()) mixer->set_volumes(volumes);
}

void Speakers::play(const Voice& voice) {
    if (Mixer* mixer = device_->mixer()) mixer->play(voice);
}

void Speakers::set_crowd(const CrowdLevels& levels) {
    if (Mixer* mixer = device_->mixer()) mixer->set_crowd(levels);
}

void Speakers::fade_crowd() {
    if (Mixer* mixer = device_->mixer()) mixer->fade_crowd();
}

}  // namespace kickabout
