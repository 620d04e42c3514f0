#pragma once

#include "client/render/mode_view.hpp"
#include "client/settings/progress.hpp"
#include "client/solo/local_game.hpp"

namespace kickabout {

// What a solo game is made from.
struct Entrants {
    const Catalogue& catalogue;
    std::vector<Profile> players;  // on the couch
    PlayerProgress progress;
};

// How one ended.
struct Verdict {
    std::string title, detail;
    std::string_view prize;  // a sprite, or empty
    std::string again = "Try again";
    bool leads_to_a_match = false;
    // It may be applied to progress that another copy of the game has added to since this began.
    std::function<void(PlayerProgress&)> record;
};

// Something to play alone that has an end.
class SoloGame {
public:
    virtual ~SoloGame() = default;

    virtual LocalGame& game() = 0;
    // With the people's inputs, by seat. Returns a verdict on the tick that it ends, after which it is not
    // called again.
    virtual std::optional<Verdict> tick(Inputs inputs) = 0;

    // Whether the mode's own display is shown, under `draw`'s.
    virtual bool has_usual_hud() const { return false; }
    virtual std::optional<int> ghost_seat() const { return std::nullopt; }
    // Whether that input starts it again.
    virtual bool is_retry(const Input&) const { return false; }
    virtual void draw(Canvas& canvas, const HudContext& hud) const = 0;
};

using MakeSoloGame = std::function<std::unique_ptr<SoloGame>(const Entrants&)>;

}  // namespace kickabout
