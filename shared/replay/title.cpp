#include "shared/replay/title.hpp"

#include <utility>

namespace kickabout::replay {

void Title::watch(const World& world, const Roster& roster) {
    if (settled_) return;
    const bool is_over = world.phase == Phase::over, is_first = names_.empty();
    names_.resize(world.seat_count);
    for (int seat = 0; seat < world.seat_count; ++seat) {
        const std::string& name = roster.seats[seat].profile.name;
        // Whoever takes a seat as the match ends did not play in it.
        if (!name.empty() && (!is_over || names_[seat].empty())) names_[seat] = name;
    }
    if (std::exchange(phase_, world.phase) == world.phase && !text_.empty()) return;
    std::string text = std::visit(
        [&](const auto& mode) {
            return mode.replay_title(world, {place_, names_});
        },
        world.mode);
    if (!text.empty()) text_ = std::move(text);
    // The start of a rematch is not what the recording is about.
    settled_ = is_over && !is_first && !text_.empty();
}

}  // namespace kickabout::replay
