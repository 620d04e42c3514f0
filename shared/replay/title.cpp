#include "shared/replay/title.hpp"

#include <utility>

namespace kickabout::replay {

void Title::watch(const World& world, const Roster& roster) {
    if (settled_) return;
    const bool is_over = world.phase == Phase::over, is_first = names_.empty();
    names_.resize(world.seat_count);
    for (int seat = 0; seat < world.seat_count; ++seat) {
        const RosterEntry& holder = roster.seats[seat];
        const std::string& name = holder.profile.name;
        // Whoever takes a seat as the match ends did not play in it. A bot that takes over from someone has
        // their name, and the match is still theirs.
        if (!name.empty() && name != names_[seat] && (!is_over || names_[seat].empty()))
            names_[seat] = holder.bot ? name + " (bot)" : name;
    }
    const bool are_renamed = (!is_over || is_first) && team_names_ != roster.state.team_names;
    if (are_renamed) team_names_ = roster.state.team_names;
    if (std::exchange(phase_, world.phase) == world.phase && !text_.empty() && !are_renamed) return;
    std::string text = std::visit(
        [&](const auto& mode) {
            return mode.replay_title(world, {place_, names_for(world)});
        },
        world.mode);
    if (!text.empty()) text_ = std::move(text);
    // The start of a rematch is not what the recording is about.
    settled_ = is_over && !is_first && !text_.empty();
}

// A side with one player goes by that player's name, so a team's name replaces all of its players' names.
std::vector<std::string> Title::names_for(const World& world) const {
    std::vector<std::string> names = names_;
    if (!info_of(static_cast<Mode>(world.mode.index())).has_teams) return names;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        const std::string& team = team_names_[static_cast<std::size_t>(team_of(seat))];
        if (!team.empty()) names[seat] = seat < std::ssize(team_names_) ? team : "";
    }
    return names;
}

}  // namespace kickabout::replay
