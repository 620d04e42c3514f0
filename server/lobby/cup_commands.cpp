#include <numeric>

#include "server/lobby/dispatcher.hpp"
#include "server/room/profiles.hpp"

// The handlers of the cup's commands: opening it, signing up, the draw, and corrections.
namespace kickabout {
namespace {

std::optional<int> entrant_called(const std::string& name, const Bracket& bracket) {
    const NameKey key(name);
    const auto found = std::ranges::find_if(
        bracket.entrants, [&](const Entrant& entrant) { return key.looks_like(NameKey(entrant.name)); });
    return found == bracket.entrants.end()
               ? std::nullopt
               : std::optional(static_cast<int>(found - bracket.entrants.begin()));
}

// Says whether the entrant would be higher in the table, or have a better goal difference.
bool lifts(const Bracket& before, const Bracket& after, int entrant) {
    const auto standing = [&](const Bracket& bracket) {
        const std::vector<CupStanding> rows = bracket.standings();
        const auto row = std::ranges::find(rows, entrant, &CupStanding::entrant);
        return row == rows.end() ? std::pair(std::ssize(rows), 0)
                                 : std::pair(row - rows.begin(), row->scored - row->conceded);
    };
    const auto [old_place, old_difference] = standing(before);
    const auto [place, difference] = standing(after);
    return place < old_place || difference > old_difference;
}

// Says whether that result would give the entrant a tie, wipe out one that they have lost, or lift them.
bool favours(const Bracket& before, int tie, const TieResult& result, int entrant) {
    Bracket after = before;
    after.decide(tie, result);
    const auto is_a_defeat = [&](const Tie& each) {
        return each.is_decided() && std::ranges::count(each.sides, entrant) > 0 &&
               (each.result.winner == TieResult::neither || each.sides[each.result.winner] != entrant);
    };
    return before.ties[tie].sides[result.winner] == entrant ||
           std::ranges::count_if(after.ties, is_a_defeat) < std::ranges::count_if(before.ties, is_a_defeat) ||
           (before.format == CupFormat::round_robin && lifts(before, after, entrant));
}

struct CupHandler {
    Notice operator()(const command::Enter& enter) const { return sign_up(issuer.person, enter.team); }
    Notice operator()(const command::AddEntrant& add) const { return sign_up(request.target().id, add.team); }

    Notice operator()(const command::Withdraw&) const {
        const Cup cup = cup_in({CupPhase::sign_up, CupPhase::play});
        if (!issuer.key || !cup.entrant_of(*issuer.key)) throw Refused(notices::not_in_cup);
        runner.note_withdrawal(*issuer.key);
        runner.change(cup.without(*issuer.key));
        return {notices::withdrew};
    }

    Notice operator()(const command::OpenCup& open) const {
        const std::shared_ptr<const Cup>& last = runner.cup();
        if (last && last->bracket.phase < CupPhase::over)
            throw Refused(notices::cup_still_open, last->bracket.name);
        const std::string name = trimmed_name(open.name);
        if (name.empty()) throw Refused({notices::cup_needs_name}, Refused::Kind::misuse);
        // The id comes from the clock, in case an earlier cup is stored that could not be read.
        Cup cup{.id = std::max<std::int64_t>(runner.wall_time().time_since_epoch().count(),
                                             last ? last->id + 1 : 0),
                .bracket = {.name = name, .format = open.format.value_or(CupFormat::knockout)},
                .stage = context.changed({.limits = {.best_of = 1}}, open.stage)};
        if (!info_of(cup.stage.mode).has_teams) throw Refused(notices::cup_needs_pitch);
        cup.bracket.team_size = cup.stage.team_size;
        cup.wait_seconds = open.wait_seconds.value_or(cup.wait_seconds);
        runner.change(std::move(cup), {notices::cup_open, name});
        return {notices::opened_cup, name};
    }

    Notice operator()(const command::DropEntrant& drop) const {
        check_is_not_playing_a_tie();
        const Cup before = cup_in({CupPhase::sign_up, CupPhase::play});
        const Bracket& bracket = before.bracket;
        const std::optional<int> found = entrant_called(drop.entrant, bracket);
        if (!found) throw Refused(notices::no_such_entrant, drop.entrant);
        if (issuer.key && before.gains_without(*issuer.key, *found)) throw Refused(notices::own_favour);
        Cup cup = before;
        for (const PublicKey& player : before.keys[*found]) cup = cup.without(player);
        runner.change(std::move(cup));
        return {notices::dropped_entrant, bracket.name_of(*found), bracket.name};
    }

    // Entrants are seeded by their players' mean skill, and then by who signed up first.
    Notice operator()(const command::StartCup&) const {
        const Cup unseeded = cup_in({CupPhase::sign_up});
        const int count = static_cast<int>(unseeded.keys.size());
        if (count < Bracket::min_entrants)
            throw Refused(notices::cup_needs_entrants, Bracket::min_entrants, count);
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater{}, [&](int entrant) {
            double sum = 0;
            for (const PublicKey& key : unseeded.keys[entrant]) sum += context.directory.skill_of(key);
            return sum / static_cast<double>(unseeded.keys[entrant].size());
        });
        Cup cup = unseeded;
        for (int seed = 0; seed < count; ++seed) {
            cup.keys[seed] = unseeded.keys[order[seed]];
            cup.bracket.entrants[seed] = unseeded.bracket.entrants[order[seed]];
        }
        cup.bracket.draw();
        runner.change(std::move(cup), {notices::cup_begun, unseeded.bracket.name, count});
        return {notices::began_cup, unseeded.bracket.name};
    }

    Notice operator()(const command::ResumeCup&) const {
        Cup cup = cup_in({CupPhase::play});
        if (!std::exchange(cup.bracket.stopped, false)) throw Refused(notices::cup_not_stopped);
        if (!runner.is_attended()) throw Refused(notices::cup_unattended);
        runner.change(cup, {notices::cup_goes_on, cup.bracket.name});
        runner.note_resumption();
        return {notices::resumed_cup, cup.bracket.name};
    }

    Notice operator()(const command::AwardTie& award) const {
        check_is_not_playing_a_tie();
        const Cup cup = cup_in({CupPhase::play, CupPhase::over});
        const Bracket& bracket = cup.bracket;
        if (award.tie > std::ssize(bracket.ties))
            throw Refused({notices::out_of_range, "tie", award.tie, 1, std::ssize(bracket.ties)},
                          Refused::Kind::misuse);
        const int index = award.tie - 1;
        const Tie& tie = bracket.ties[index];
        if (std::ranges::min(tie.sides) < 0) throw Refused(notices::tie_lacks_sides);
        const std::array names{bracket.name_of(tie.sides[0]), bracket.name_of(tie.sides[1])};
        const std::optional<int> winner = entrant_called(award.winner, bracket);
        if (winner != tie.sides[0] && winner != tie.sides[1])
            throw Refused(notices::tie_is_between, award.tie, names[0], names[1]);
        TieResult result{TieEnding::awarded, winner == tie.sides[0] ? 0 : 1,
                         award.score.value_or(std::array{0, 0})};
        if (result.score[0] < result.score[1])
            throw Refused({notices::winners_goals_first}, Refused::Kind::misuse);
        if (result.winner == 1) std::swap(result.score[0], result.score[1]);
        if (const auto own = issuer.key ? cup.drawn_for(*issuer.key) : std::nullopt;
            own && favours(bracket, index, result, *own))
            throw Refused(notices::own_favour);

        std::optional<CupChanged::Correction> correction;
        if (tie.is_decided() && tie.result.ending != TieEnding::no_show)
            correction = {names, static_cast<Team>(result.winner),
                          award.score ? std::optional(result.score) : std::nullopt};
        runner.decide(index, result, correction);
        return {notices::awarded_tie, award.tie, bracket.name, names[result.winner]};
    }

    Notice operator()(const command::CancelCup&) const {
        check_is_not_playing_a_tie();
        Cup cup = cup_in({CupPhase::sign_up, CupPhase::play});
        cup.bracket.phase = CupPhase::cancelled;
        cup.bracket.stopped = false;
        for (Tie& tie : cup.bracket.ties) tie.room.clear();
        runner.change(cup, {notices::cup_cancelled, cup.bracket.name});
        return {notices::cancelled_cup, cup.bracket.name};
    }

    Notice sign_up(PersonId id, const std::string& team) const {
        Cup cup = cup_in({CupPhase::sign_up});
        Bracket& bracket = cup.bracket;
        const PlayerSession& player = *context.sessions.table().find(id);
        const std::string own_name = player.shown.front().name;
        if (const std::optional<int> entrant = cup.entrant_of(player.key))
            throw Refused(notices::already_entered, own_name, bracket.name_of(*entrant));
        const bool names_a_team = bracket.team_size > 1 && !NameKey(team).is_blank();
        std::optional<int> entrant = names_a_team ? entrant_called(team, bracket) : std::nullopt;
        if (entrant && std::ssize(cup.keys[*entrant]) == bracket.team_size)
            throw Refused(notices::entrant_full, bracket.name_of(*entrant));
        if (!entrant) {
            if (std::ssize(bracket.entrants) == Bracket::max_entrants)
                throw Refused(notices::cup_full, Bracket::max_entrants);
            const auto is_taken = [&](const NameKey& name) {
                return std::ranges::any_of(bracket.entrants, [&](const Entrant& other) {
                    return name.looks_like(NameKey(other.name));
                });
            };
            entrant = static_cast<int>(bracket.entrants.size());
            bracket.entrants.push_back(
                {unique_name(names_a_team ? team : own_name, is_taken, context.random)});
            cup.keys.emplace_back();
        }
        bracket.entrants[*entrant].players.push_back(own_name);
        cup.keys[*entrant].push_back(player.key);
        runner.change(cup);
        if (bracket.team_size == 1) return {notices::entered, own_name, bracket.name};
        return {notices::entered_for_team, own_name, bracket.name, bracket.name_of(*entrant)};
    }

    void check_is_not_playing_a_tie() const {
        for (const RoomSummary* room : context.rooms.summaries()) {
            if (issuer.key && room->state.is_tie && room->seating.side_played_for(*issuer.key))
                throw Refused(notices::own_tie_under_way);
        }
    }

    // Returns a copy of the latest cup, or throws unless it is in one of those phases.
    Cup cup_in(std::initializer_list<CupPhase> phases) const {
        const CupPhase phase = runner.cup() ? runner.cup()->bracket.phase : CupPhase::cancelled;
        if (std::ranges::count(phases, phase) > 0) return *runner.cup();
        if (phase == CupPhase::sign_up) throw Refused(notices::cup_not_begun);
        if (phase == CupPhase::play) throw Refused(notices::cup_already_begun);
        if (phase == CupPhase::over) throw Refused(notices::cup_is_over);
        throw Refused(notices::no_cup);
    }

    const Request& request;
    CommandContext& context;
    const Issuer& issuer = request.issuer;
    CupRunner& runner = context.cups;
};

}  // namespace

Notice carry_out(const CupCommand& command, const Request& request, CommandContext& context) {
    return std::visit(CupHandler{request, context}, command);
}

}  // namespace kickabout
