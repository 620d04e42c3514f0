#pragma once

#include "client/app/activity.hpp"
#include "client/app/game_flags.hpp"
#include "client/input/couch.hpp"
#include "client/render/scene.hpp"
#include "client/session/trace.hpp"
#include "client/settings/progress.hpp"
#include "client/settings/settings.hpp"
#include "client/ui/page_stack.hpp"
#include "client/ui/text_page.hpp"

namespace kickabout {

// What outlasts any one activity.
class Shell {
public:
    explicit Shell(const GameFlags& game_flags);

    Settings& settings() { return settings_file.values(); }
    // The settings' profiles, under those of the flags, for as many as are on the couch.
    std::vector<Profile> players();
    SceneOptions scene_options();
    // The same for a game that this couch is in, with its hints and room for its thumbs.
    SceneOptions options_for_play();
    // One tick's, for that local player.
    Input take_input(int player);
    bool asks_for_menu(const SDL_Event& event);
    // Begins the overlay, and draws the touch controls on it if they are in use.
    void draw_touch(Mode mode, bool seated, bool hud, bool with_chat = true);
    // Null unless the touch controls are in use.
    const TouchLayout* thumbs();
    // Throws if the --content folder is gone.
    void load_content();

    // After this, the canvas is in the units of the menus.
    void begin_overlay() { canvas.begin_overlay(); }
    void notify(const std::string& text);
    void draw_notice();
    // A page for a line of text, in the way that suits the device in use.
    Page text_entry(PageId id, const TextQuestion& question,
                    const std::function<void(const std::string&)>& on_done);
    void ask(const TextQuestion& question, const std::function<void(const std::string&)>& on_done);

    // Happens between two frames, once the present activity and its pages have gone.
    template <class Kind, class... Arguments>
    void start(const Arguments&... arguments) {
        next = [this, arguments...] { return std::make_unique<Kind>(*this, arguments...); };
    }

    const GameFlags& flags;
    Profile overrides;  // of the first player's name and character, until they are changed in a menu
    Window window;
    Canvas canvas;
    Pictures pictures;
    Props props{pictures};  // for the menus
    Audio audio;
    SettingsFile settings_file;
    ProgressFile progress;
    Couch couch;
    Hints hints;
    PageStack pages;
    std::shared_ptr<const Catalogue> catalogue;
    std::optional<Trace> trace;
    bool show_hitboxes = false;

    std::function<std::unique_ptr<Activity>()> next;
    bool quitting = false;
    std::string fatal_error;

private:
    KeyNames key_names(int player);

    std::string notice_;
    Time notice_until_;
};

std::filesystem::path replay_folder();

}  // namespace kickabout
