#pragma once

#include <array>
#include <cstdint>

namespace kickabout {

enum class Sound : std::uint8_t {
    kick_soft,
    kick_firm,
    kick_hard,
    header,
    touch,
    bounce,
    clack,
    crossbar,
    net,
    jump,
    land,
    checkpoint,
    finish,
    vanish,
    count,
    go,
    kick_off,
    full_time,
    menu_move,
    menu_select,
    menu_back,
    menu_refuse,
    chat,
    medal,
    charge,
    power_shot,
    slide,
    dive,
    bicycle,
    trap,
    tackle,
    bumper,
    power_appear,
    power_up,
    freeze,
    // The sounds from here on are the crowd's.
    murmur,
    clamour,
    gasp,
    roar,
    applause,
    last = applause
};

constexpr bool is_crowd(Sound sound) {
    return sound >= Sound::murmur;
}

// A sound's files are NAME-1, NAME-2 and so on, as .wav or .ogg. They are takes that are played in turn.
constexpr const char* name_of(Sound sound) {
    constexpr std::array names{
        "kick-soft",   "kick-firm", "kick-hard", "header",    "touch",        "bounce",      "clack",
        "crossbar",    "net",       "jump",      "land",      "checkpoint",   "finish",      "vanish",
        "count",       "go",        "kick-off",  "full-time", "menu-move",    "menu-select", "menu-back",
        "menu-refuse", "chat",      "medal",     "charge",    "power-shot",   "slide",       "dive",
        "bicycle",     "trap",      "tackle",    "bumper",    "power-appear", "power-up",    "freeze",
        "murmur",      "clamour",   "gasp",      "roar",      "applause"};
    static_assert(names.size() == static_cast<std::size_t>(Sound::last) + 1);
    return names[static_cast<std::size_t>(sound)];
}

template <class T>
struct BySound : std::array<T, static_cast<std::size_t>(Sound::last) + 1> {
    T& of(Sound sound) { return (*this)[static_cast<std::size_t>(sound)]; }
};

// One playing of a sound.
struct Voice {
    Sound sound = Sound::menu_move;
    double gain = 1;  // 0 to 1
    double pan = 0;   // -1 is the left speaker alone
};

// The gains of the crowd's two loops.
struct CrowdLevels {
    double murmur = 0, clamour = 0;
};

}  // namespace kickabout
