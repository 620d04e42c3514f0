#include "client/audio/speakers.hpp"
#include "shared/system/page.hpp"

namespace kickabout {

struct Speakers::Device {
    const page::Value sound = page::part("sound");
};

Speakers::Speakers() : device_(std::make_unique<Device>()) {}

Speakers::~Speakers() = default;

void Speakers::set_volumes(const Volumes& volumes) {
    device_->sound.call<void>("setGains", gain_for(volumes, false), gain_for(volumes, true));
}

void Speakers::play(const Voice& voice) {
    device_->sound.call<void>("play", std::string(name_of(voice.sound)), is_crowd(voice.sound), voice.gain,
                              voice.pan);
}

void Speakers::set_crowd(const CrowdLevels& levels) {
    device_->sound.call<void>("setLoop", std::string(name_of(Sound::murmur)), levels.murmur);
    device_->sound.call<void>("setLoop", std::string(name_of(Sound::clamour)), levels.clamour);
}

void Speakers::fade_crowd() {
    device_->sound.call<void>("fadeCrowd");
}

}  // namespace kickabout
