#include "server/room/match_flow.hpp"

namespace kickabout {
namespace {

void take_up_reload(Game& game, RoomEvents& events) {
    try {
        game.apply_pending_change();
    } catch (const std::runtime_error& error) {
        events.emplace_back(
            RoomWarning{game.settings().name, std::string("plays on as it was: ") + error.what()});
    }
}

// A host who stops the game must not cost the other side its win.
bool host_is_behind(const Game& game) {
    const std::optional<PublicKey>& host = game.settings().host_key;
    const std::optional<Team> side = host ? game.seating().side_played_for(*host) : std::nullopt;
    return side && game.leader() == opponent_of(*side);
}

bool has_dropped_out(Team team, const Game& game) {
    bool is_empty = true;
    for (int seat = 0; seat < game.stage().seats; ++seat)
        is_empty &= team_of(seat) != team || !game.world().players()[seat].present;
    return is_empty || game.scoresheet().is_deserted(team);
}

}  // namespace

void MatchFlow::before_step(Game& game, RoomEvents& events) {
    if (!game.scoresheet().is_open() && game.world().phase != Phase::over) take_up_reload(game, events);
    settle(game, events);
    showing_result_ = game.world().phase == Phase::over;
}

// A match counts from its first tick of play, so leaving during the countdown costs nothing.
void MatchFlow::after_step(Game& game, RoomEvents& events) {
    const Phase phase = game.world().phase;
    if (!info_of(game.stage().mode).has_results() || showing_result_ || phase == Phase::warmup) return;
    if (!game.scoresheet().is_open() && phase != Phase::countdown) game.open_scoresheet();
    if (phase != Phase::over) return;
    events.emplace_back(game.close_scoresheet());
    note_winner(game);
}

void MatchFlow::settle(Game& game, RoomEvents& events) {
    if (!game.scoresheet().is_open() || !info_of(game.stage().mode).has_teams) return;
    game.note_leavers();
    const bool left_is_out = has_dropped_out(Team::left, game),
               right_is_out = has_dropped_out(Team::right, game);
    if (!left_is_out && !right_is_out) return;
    const Scoresheet& sheet = game.scoresheet();
    const Team quitter =
        left_is_out && !(right_is_out && sheet.excuse_of(Team::right)) ? Team::left : Team::right;
    const std::optional<Interruption> excuse = sheet.excuse_of(quitter);
    if (excuse || (left_is_out && right_is_out) || game.is_decided())
        return interrupt(game, excuse.value_or(Interruption::abandoned), events);
    end_with_a_winner(game, quitter, events);
}

void MatchFlow::interrupt(Game& game, Interruption why, RoomEvents& events) {
    if (!game.scoresheet().is_open()) return;
    game.note_leavers();
    if (game.is_decided()) return end_with_a_winner(game, std::nullopt, events);
    const bool lead_stands =
        (why == Interruption::cup || (why == Interruption::abandoned && host_is_behind(game))) &&
        game.leader() && !game.scoresheet().is_deserted(Team::left) &&
        !game.scoresheet().is_deserted(Team::right) && game.seating().in_a_rated_match();
    MatchResult result = game.close_scoresheet();
    result.interruption = why;
    result.unfinished = !lead_stands;
    events.emplace_back(std::move(result));
    game.repeat_round();
}

void MatchFlow::abandon(Game& game, RoomEvents& events) {
    if (!game.scoresheet().names_a_person()) return;
    settle(game, events);
    game.note_leavers();
    const Scoresheet& sheet = game.scoresheet();
    const auto excuse = std::max(sheet.excuse_of(Team::left), sheet.excuse_of(Team::right));
    interrupt(game, excuse.value_or(Interruption::abandoned), events);
}

void MatchFlow::end_with_a_winner(Game& game, std::optional<Team> forfeited_by, RoomEvents& events) {
    MatchResult result = game.close_scoresheet();
    result.forfeited_by = forfeited_by;
    events.emplace_back(std::move(result));
    game.forfeit(forfeited_by.value_or(Team::left));  // This leaves a decided match's winner as it is.
    note_winner(game);
}

bool MatchFlow::mid_match(const Game& game) const {
    constexpr int ticks_to_read_result = 3 * ticks_per_second;
    const World& world = game.world();
    const bool result_seen = world.phase == Phase::over && world.ticks_in_phase() >= ticks_to_read_result;
    return info_of(game.stage().mode).has_results() && world.phase != Phase::warmup && !result_seen;
}

}  // namespace kickabout
