#pragma once

#include <filesystem>

#include "client/audio/volumes.hpp"
#include "client/input/controls.hpp"
#include "shared/protocol/messages.hpp"

namespace kickabout {

constexpr int max_address_characters = 260;

struct Settings {
    static constexpr std::size_t max_recent_servers = 6;
    static constexpr int longest_input_delay = 4;

    std::array<Profile, max_seats_per_connection> players{
        {{"Player"}, {"Player 2"}, {"Player 3"}, {"Player 4"}}};
    bool fullscreen = false, vsync = true;
    int max_input_delay = 2;  // in ticks
    int frame_cap = 0;        // 0 follows the display
    bool reduce_motion = false, goal_replays = true, record_matches = false;
    Volumes volumes;
    KeyBindings keys = KeyBindings::defaults();
    std::vector<std::string> recent_servers;  // newest first

    void note_server(const std::string& address);

    bool operator==(const Settings&) const = default;
};

// The settings and their file.
class SettingsFile {
public:
    // A file that can't be read gives the defaults and a `problem`, and is never written to.
    explicit SettingsFile(std::filesystem::path file);

    Settings& values() { return values_; }
    const std::string& problem() const { return problem_; }
    // Writes only what the game has changed, so comments stay, and takes up any edits made to the file
    // meanwhile. Throws a std::runtime_error if it fails, but only once for each change, so that it can be
    // called until the disk has room.
    void save();

private:
    std::filesystem::path file_;
    Settings values_, saved_;
    std::optional<Settings> last_failed_;
    std::string problem_;
};

}  // namespace kickabout
