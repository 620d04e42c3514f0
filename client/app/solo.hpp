#pragma once

#include "client/app/room_view.hpp"
#include "client/app/shell.hpp"
#include "client/app/title.hpp"
#include "client/solo/solo_game.hpp"

namespace kickabout {

// Playing a solo game, again and again.
class Solo final : public Activity {
public:
    // Leaving goes back to the last page of `path`.
    Solo(Shell& shell, MakeSoloGame make, MenuPath path);

    void handle(const SDL_Event& event) override;
    void draw(double elapsed) override;
    std::optional<Time> began() const override { return began_; }
    bool is_game() const override { return true; }
    bool is_in_mid_match() const override { return ready_ && !over_; }

private:
    void tick();
    void conclude(const Verdict& verdict);
    void show_way_to_a_match(Menu& menu);
    void show_choices(Menu& menu, const std::string& again, Rgba again_colour);

    Shell& shell_;
    MakeSoloGame make_;
    MenuPath path_;
    std::unique_ptr<SoloGame> solo_;
    RoomView view_;
    Time began_ = Clock::now();
    bool restarts_ = false, ready_ = false, over_ = false;
};

}  // namespace kickabout
