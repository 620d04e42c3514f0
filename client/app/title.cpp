#include "client/app/title.hpp"

#include "client/app/pages/pages.hpp"
#include "shared/system/log.hpp"

namespace kickabout {

Title::Title(Shell& shell, const std::optional<FailedConnection>& failed)
    : shell_(shell), match_(exhibition_match(*shell.catalogue)) {
    shell.pages.open(front_page(shell));
    if (failed) open_failure_page(shell, *failed);
}

Title::Title(Shell& shell, const MenuPath& path) : Title(shell) {
    for (const auto page : path) shell.pages.open(page(shell));
}

void Title::draw(double elapsed) {
    Canvas& canvas = shell_.canvas;
    SceneOptions options = shell_.controls.scene_options();
    options.hud = options.goal_replays = false;
    const Frame frame = match_->advance(elapsed, [this] { match_->step({}, Role::authority); });
    if (!view_.draw(canvas, frame, match_->map(), shell_.catalogue, options)) {
        canvas.begin_frame(palette::night);
    } else if (!std::exchange(shown_, true)) {
        log_info("the title is on show");
    }
    if (!shell_.pages.is_showing(PageId::front)) return;
    const double bob = options.reduce_motion ? 0 : 5 * std::sin(2 * to_seconds(Clock::now() - began_));
    shell_.canvas.begin_overlay();
    const Point screen = screen_size(canvas);
    canvas.text("KICKABOUT", {screen.x / 2, std::max(84.0, screen.y / 2 - 262) + bob},
                {.size = 128, .colour = palette::yellow, .outlined = true, .max_width = screen.x * 0.86});
}

}  // namespace kickabout
