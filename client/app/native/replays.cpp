#include "client/app/native/pages.hpp"
#include "client/app/viewer.hpp"
#include "client/render/text_layout.hpp"

namespace kickabout {

Page replays_page(Shell& shell) {
    const auto show = [&shell, replays = list_replays(replay_folder())](Menu& menu) {
        for (const ReplaySummary& replay : replays) {
            const bool damaged = !replay.problem.empty();
            const std::string label =
                damaged ? to_plain_text(replay.file.filename().string(), max_id_characters) : replay.title;
            if (menu.entry(label, damaged ? "Can't be played"
                                          : replay.when + "  ·  " + minutes_and_seconds(replay.seconds)))
                shell.start<Viewer>(replay.file);
        }
        if (replays.empty())
            menu.note(
                "No replays yet. Turn recording on, and each match and race that you play will be here.");
        menu.toggle("Record matches", shell.settings().record_matches);
    };
    return {.id = PageId::replays, .title = "Replays", .show = show, .width = 760};
}

}  // namespace kickabout
