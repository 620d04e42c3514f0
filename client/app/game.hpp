#pragma once

#include "client/app/local_server.hpp"
#include "client/input/keyboard.hpp"
#include "client/input/mouse.hpp"
#include "client/render/scene.hpp"
#include "client/render/window.hpp"
#include "client/session/autopilot.hpp"
#include "client/session/client_flags.hpp"
#include "client/session/dialler.hpp"
#include "client/session/trace.hpp"

namespace kickabout {

struct GameFlags : ClientFlags {
    bool headless = false, autoplay = false;
    int fps = 0;  // 0 follows the display
    std::string screenshot, trace, content;
};

// The main loop: keys into a session, and the session onto the window.
class Game final : private Driver {
public:
    Game(const GameFlags& flags, Window& window);

    // Returns when the player leaves. Throws if the session fails.
    void run();

private:
    void entered(const Visit& visit) override;
    Input input_for(const Visit& visit, int local_player) override;
    void predicted(const Visit& visit, const World& world) override;
    void confirmed(const Visit& visit, const World& world) override;
    void refused(const Refusal& refusal) override { show_notice(refusal.reason); }
    void heard(const ChatLine& line) override {
        show_notice(line.name.empty() ? line.text : line.name + ": " + line.text);
    }

    void handle_events();
    void handle_key(SDL_Keycode key);
    void reload_content();
    void show_notice(std::string text);
    void draw(Time now);
    void draw_waiting(Time now);
    void leave();
    Duration frame_length() const;

    const GameFlags& flags_;
    Window& window_;
    Canvas canvas_;
    Pictures pictures_;
    Keyboard keyboard_;
    Mouse mouse_;
    std::optional<Autopilot> autopilot_;
    std::optional<Trace> trace_;
    Downloader downloader_;
    std::unique_ptr<LocalServer> local_server_;
    std::shared_ptr<const Catalogue> scene_catalogue_;
    std::optional<Scene> scene_;
    bool show_hitboxes_ = false;
    std::string notice_;
    Time notice_until_;
    Dialler dialler_;
    Session session_;
    Time last_drawn_;
    std::optional<Time> entered_;
    bool quit_ = false;
};

}  // namespace kickabout
