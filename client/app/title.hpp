#pragma once

#include "client/app/destination.hpp"
#include "client/app/room_view.hpp"
#include "client/app/shell.hpp"
#include "client/solo/local_game.hpp"

namespace kickabout {

// The pages that lead somewhere from the front menu.
using MenuPath = std::vector<Page (*)(Shell&)>;

// The front menu, over a live match.
class Title final : public Activity {
public:
    explicit Title(Shell& shell, const std::optional<FailedConnection>& failed = {});
    // Opens those pages too, each over the last.
    Title(Shell& shell, const MenuPath& path);

    void draw(double elapsed) override;
    std::optional<Time> began() const override { return began_; }
    bool is_backdrop() const override { return true; }

private:
    Shell& shell_;
    Time began_ = Clock::now();
    std::unique_ptr<LocalGame> match_;
    RoomView view_;
    bool shown_ = false;
};

}  // namespace kickabout
