#include "client/modes/football/sequel.hpp"

#include <fmt/format.h>

#include "client/modes/football/football_hud.hpp"

namespace kickabout {

Sequel sequel_of(const Frame& frame, const TeamSheet& sheet) {
    const Football& match = match_of(frame);
    const FootballRules& rules = frame.stage.rules.football;
    const RoomState& state = frame.roster.state;
    const bool series_goes_on = !match.series_is_won(frame.world, rules);
    const std::string series = fmt::format("{} - {} in the series", match.wins_of(Team::left, frame.world),
                                           match.wins_of(Team::right, frame.world));
    // Nothing follows in a replay, and a solo game has a page of its own for that.
    if (!frame.confirmed) return {series_goes_on ? series : ""};
    if (state.closing) return {"The server is shutting down"};
    if (state.is_tie && !series_goes_on) return {"The tie is over"};

    std::array<bool, 2> manned{};
    bool anyone_left = match.was_forfeited();
    for (int seat = 0; seat < frame.world.seat_count; ++seat) {
        manned[static_cast<std::size_t>(team_of(seat))] |= frame.world.players()[seat].present;
        anyone_left |= sheet.has_left(frame, seat);
    }
    const bool anyone_waits = std::ranges::any_of(frame.roster.people, [](const RosterPerson& person) {
        return !person.seated && !person.away && person.seat_choice != SeatChoice::watch;
    });
    const int ticks_left = rules.result_ticks - frame.world.ticks_in_phase();
    const auto soon = [&](const std::string& what, bool is_rematch = false) {
        const int seconds = std::max(1, (ticks_left - 1) / ticks_per_second + 1);
        return Sequel{fmt::format("{} in {}", what, seconds), is_rematch, true};
    };
    if (!(manned[0] && manned[1]) && !anyone_waits) return soon("No opponent is left. Warm-up");
    if (series_goes_on) return soon(series + ". Next match", true);
    if (anyone_waits) return soon("The losers make way");
    if (state.holding) return soon("Warm-up");
    return anyone_left ? soon("Next match") : soon("Rematch", true);
}

}  // namespace kickabout
