// record-sounds FILE [NAME GAIN PAN SECONDS]...
// Plays each sound through the game's mixer, then waits that long, and leaves the raw samples in FILE.

#include <iostream>

#include "tests/client/audio/tape.hpp"

namespace kickabout {
namespace {

Sound sound_named(const std::string& name) {
    for (int index = 0; index <= static_cast<int>(Sound::last); ++index) {
        if (name == name_of(static_cast<Sound>(index))) return static_cast<Sound>(index);
    }
    throw std::invalid_argument("there is no sound called " + name);
}

void record(const std::vector<std::string>& words) {
    const Tape tape(words.at(0));
    Mixer mixer(shipped_sounds());
    for (std::size_t at = 1; at < words.size(); at += 4) {
        mixer.play({sound_named(words[at]), std::stod(words.at(at + 1)), std::stod(words.at(at + 2))});
        tape.listen(std::stod(words.at(at + 3)));
    }
    tape.listen(0.5);
}

}  // namespace
}  // namespace kickabout

int main(int argc, char** argv) {
    try {
        kickabout::record({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
