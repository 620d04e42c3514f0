#pragma once

#include "client/app/shell.hpp"

namespace kickabout {

// The main loop.
class App {
public:
    explicit App(const GameFlags& flags);

    // Returns when the player quits. Throws if what the flags asked for fails.
    void run();

private:
    void switch_activity();
    void handle_events();
    void apply_settings();
    void draw(Time now);
    Duration frame_length();

    Shell shell_;
    std::unique_ptr<Activity> activity_;
    std::optional<Settings> applied_;
    Time last_drawn_, last_saved_;
};

}  // namespace kickabout
