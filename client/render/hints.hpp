#pragma once

#include <set>

#include "client/render/mode_view.hpp"

namespace kickabout {

// Names each couch player's keys, a few at a time, until they have used them.
class Hints {
public:
    // A press lasts for one tick, which a slow frame may not show.
    void note(int player, const Input& input);
    // `keys` has an entry for each local player. `seconds` is how long the room has been on show.
    void update(const Frame& frame, const ModeView& mode, std::span<const KeyNames> keys, double seconds);
    void draw(Canvas& canvas) const;

    // Gives a list of hints for each local player.
    const std::vector<std::vector<KeyHint>>& on_show() const { return on_show_; }

private:
    std::set<std::pair<int, std::string>> used_;  // Each pair is a local player and a hint's meaning.
    std::map<int, Input> presses_;                // These have come since the last update.
    std::vector<std::vector<KeyHint>> on_show_;
};

}  // namespace kickabout
