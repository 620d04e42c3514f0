#include "server/lobby/cup_commands.hpp"

#include <numeric>

#include "server/lobby/command_arguments.hpp"
#include "server/room/profiles.hpp"
#include "shared/system/program.hpp"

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

// After the draw an entrant stays in the bracket with nobody in it, and forfeits each tie as it comes.
Cup without_player(Cup cup, const PublicKey& key) {
    const std::optional<int> found = cup.entrant_of(key);
    if (!found) return cup;
    const int entrant = *found;
    std::vector<PublicKey>& keys = cup.keys[entrant];
    std::vector<std::string>& names = cup.bracket.entrants[entrant].players;
    names.erase(names.begin() + (std::ranges::find(keys, key) - keys.begin()));
    std::erase(keys, key);
    if (cup.bracket.phase != CupPhase::sign_up) {
        cup.leavers[key] = entrant;
    } else if (keys.empty()) {
        cup.keys.erase(cup.keys.begin() + entrant);
        cup.bracket.entrants.erase(cup.bracket.entrants.begin() + entrant);
    }
    return cup;
}

// Whether the entrant would be higher in the table, or have a better goal difference.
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

// Whether that result would give the entrant a tie, wipe out one that they have lost, or lift them.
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

std::runtime_error own_favour() {
    return std::runtime_error("that is in your own favour, so another organiser has to do it");
}

// The winner's goals first.
std::array<int, 2> parse_score(const std::string& text) {
    const std::size_t dash = text.find('-');
    if (dash == std::string::npos) throw UsageError(fmt::format("'{}' is not a score such as 3-1", text));
    const auto goals = [](const std::string& part) {
        return parse_whole_number(std::string(trimmed(part)), 0, MatchLimits::max_score);
    };
    const std::array score{goals(text.substr(0, dash)), goals(text.substr(dash + 1))};
    if (score[0] < score[1]) throw UsageError("give the winner's goals first");
    return score;
}

}  // namespace

std::string CupCommands::carry_out(const Command& command) {
    const std::string& name = command.name();
    if (name == "enter") return sign_up(*sessions_.find(command.issuer().person), command.text("team"));
    if (name == "withdraw") return withdraw(*sessions_.find(command.issuer().person));
    if (name == "cup-open") return open(command);
    if (name == "cup-add") return sign_up(player_named_in(command, sessions_), command.text("team"));
    if (name == "cup-start") return start();
    if (name == "cup-resume") return resume();
    check_is_not_playing_a_tie(command.issuer());
    if (name == "cup-drop") return drop(command);
    return name == "cup-result" ? correct(command) : cancel();
}

void CupCommands::take_out(const PublicKey& key) {
    const std::shared_ptr<const Cup> cup = runner_.cup();
    if (cup && cup->bracket.phase < CupPhase::over && cup->entrant_of(key))
        runner_.change(without_player(*cup, key));
}

void CupCommands::check_is_not_playing_a_tie(const Issuer& issuer) const {
    const auto is_theirs = [&](const RoomSummary* room) {
        return room->state.is_tie && room->seating.side_played_for(*issuer.key);
    };
    if (issuer.key && std::ranges::any_of(rooms_, is_theirs))
        throw std::runtime_error("you can't do that while your own tie is being played");
}

Cup CupCommands::cup_in(std::initializer_list<CupPhase> phases) const {
    const std::shared_ptr<const Cup>& cup = runner_.cup();
    if (cup && std::ranges::count(phases, cup->bracket.phase) > 0) return *cup;
    constexpr std::array reasons{"the cup has not begun", "the cup has already begun", "the cup is over",
                                 "there is no cup"};
    throw std::runtime_error(
        reasons[static_cast<std::size_t>(cup ? cup->bracket.phase : CupPhase::cancelled)]);
}

std::string CupCommands::open(const Command& command) {
    const std::shared_ptr<const Cup>& last = runner_.cup();
    if (last && last->bracket.phase < CupPhase::over)
        throw std::runtime_error(
            fmt::format("{} is still open; finish it, or use cup-cancel", last->bracket.name));
    // By the clock, in case an earlier cup is stored that could not be read.
    const std::int64_t seconds =
        std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch()).count();
    Cup cup{.id = std::max(seconds, last ? last->id + 1 : 0),
            .bracket = {.name = trimmed_name(command.text("name"))},
            .stage = stage_named_in(command, {.limits = {.best_of = 1}}, *content_.catalogue)};
    if (cup.bracket.name.empty()) throw UsageError("the cup needs a name");
    if (!info_of(cup.stage.mode).has_teams) throw std::runtime_error("a cup needs a football pitch");
    if (command.has("format"))
        cup.bracket.format = static_cast<CupFormat>(
            command.choice("format", {cup_format_names.begin(), cup_format_names.end()}));
    cup.bracket.team_size = cup.stage.team_size;
    cup.wait_seconds = command.number("wait", 5, 3600, cup.wait_seconds);
    const std::string name = cup.bracket.name;
    runner_.change(std::move(cup), fmt::format("{} is open. Sign up under League in the menu.", name));
    return "opened " + name;
}

std::string CupCommands::sign_up(const PlayerSession& player, const std::string& team) {
    Cup cup = cup_in({CupPhase::sign_up});
    Bracket& bracket = cup.bracket;
    const std::string own_name = player.shown.front().name;
    if (const std::optional<int> entrant = cup.entrant_of(player.key))
        throw std::runtime_error(
            fmt::format("{} has already signed up, as {}", own_name, bracket.name_of(*entrant)));
    const bool names_a_team = bracket.team_size > 1 && !NameKey(team).is_blank();
    std::optional<int> entrant = names_a_team ? entrant_called(team, bracket) : std::nullopt;
    if (entrant && std::ssize(cup.keys[*entrant]) == bracket.team_size)
        throw std::runtime_error(bracket.name_of(*entrant) + " is full");
    if (!entrant) {
        if (std::ssize(bracket.entrants) == Bracket::max_entrants)
            throw std::runtime_error(fmt::format("the cup is full, with {} entrants", Bracket::max_entrants));
        const auto is_taken = [&](const NameKey& name) {
            return std::ranges::any_of(
                bracket.entrants, [&](const Entrant& other) { return name.looks_like(NameKey(other.name)); });
        };
        entrant = static_cast<int>(bracket.entrants.size());
        bracket.entrants.push_back({unique_name(names_a_team ? team : own_name, is_taken, random_)});
        cup.keys.emplace_back();
    }
    bracket.entrants[*entrant].players.push_back(own_name);
    cup.keys[*entrant].push_back(player.key);
    std::string reply = fmt::format("{} is in {}{}", own_name, bracket.name,
                                    bracket.team_size > 1 ? ", for " + bracket.name_of(*entrant) : "");
    runner_.change(std::move(cup));
    return reply;
}

std::string CupCommands::withdraw(const PlayerSession& player) {
    const Cup cup = cup_in({CupPhase::sign_up, CupPhase::play});
    if (!cup.entrant_of(player.key)) throw std::runtime_error("you are not in the cup");
    runner_.note_withdrawal(player.key);
    runner_.change(without_player(cup, player.key));
    return "You have left the cup";
}

std::string CupCommands::drop(const Command& command) {
    Cup cup = cup_in({CupPhase::sign_up, CupPhase::play});
    const std::string entrant = command.text("entrant");
    const std::optional<int> found = entrant_called(entrant, cup.bracket);
    if (!found) throw std::runtime_error(fmt::format("no entrant is called '{}'", entrant));
    const std::optional<PublicKey>& key = command.issuer().key;
    const std::optional<int> own = key ? cup.entrant_of(*key) : std::nullopt;
    if (own && own != found && cup.bracket.phase == CupPhase::play &&
        (cup.bracket.format == CupFormat::round_robin || cup.bracket.has_yet_to_play(*own)))
        throw own_favour();
    std::string reply = fmt::format("took {} out of {}", cup.bracket.name_of(*found), cup.bracket.name);
    for (const PublicKey& player : std::vector(cup.keys[*found]))
        cup = without_player(std::move(cup), player);
    runner_.change(std::move(cup));
    return reply;
}

// Seeded by their players' mean skill, and then by who signed up first.
std::string CupCommands::start() {
    const Cup unseeded = cup_in({CupPhase::sign_up});
    const int count = static_cast<int>(unseeded.keys.size());
    if (count < Bracket::min_entrants)
        throw std::runtime_error(
            fmt::format("a cup needs {} entrants, and has {}", Bracket::min_entrants, count));
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](int entrant) {
        double sum = 0;
        for (const PublicKey& key : unseeded.keys[entrant]) sum += club_.skill_of(key);
        return sum / static_cast<double>(unseeded.keys[entrant].size());
    });
    Cup cup = unseeded;
    for (int seed = 0; seed < count; ++seed) {
        cup.keys[seed] = unseeded.keys[order[seed]];
        cup.bracket.entrants[seed] = unseeded.bracket.entrants[order[seed]];
    }
    cup.bracket.draw();
    runner_.change(std::move(cup),
                   fmt::format("{} has begun, with {} entrants.", unseeded.bracket.name, count));
    return "began " + unseeded.bracket.name;
}

std::string CupCommands::resume() {
    Cup cup = cup_in({CupPhase::play});
    if (!cup.bracket.stopped) throw std::runtime_error("the cup is not stopped");
    if (!runner_.is_attended()) throw std::runtime_error("nobody with a tie to play is here");
    cup.bracket.stopped = false;
    const std::string name = cup.bracket.name;
    runner_.change(std::move(cup), name + " goes on.");
    runner_.note_resumption();
    return "resumed " + name;
}

std::string CupCommands::correct(const Command& command) {
    const Cup cup = cup_in({CupPhase::play, CupPhase::over});
    const Bracket& bracket = cup.bracket;
    const int index = command.number("tie", 1, static_cast<int>(bracket.ties.size())) - 1;
    const std::array sides = bracket.ties[index].sides;
    if (std::ranges::min(sides) < 0) throw std::runtime_error("that tie does not have two sides");
    const std::optional<int> winner = entrant_called(command.text("winner"), bracket);
    if (winner != sides[0] && winner != sides[1])
        throw std::runtime_error(fmt::format("tie {} is between {} and {}", index + 1,
                                             bracket.name_of(sides[0]), bracket.name_of(sides[1])));
    TieResult result{TieEnding::awarded, winner == sides[0] ? 0 : 1};
    if (command.has("score")) result.score = parse_score(command.text("score"));
    if (result.winner == 1) std::swap(result.score[0], result.score[1]);
    const std::optional<PublicKey>& key = command.issuer().key;
    if (const auto own = key ? cup.drawn_for(*key) : std::nullopt;
        own && favours(bracket, index, result, *own))
        throw own_favour();
    std::optional<CupChanged::Correction> correction;
    if (bracket.ties[index].is_decided() && bracket.ties[index].result.ending != TieEnding::no_show)
        correction = {{bracket.name_of(sides[0]), bracket.name_of(sides[1])},
                      static_cast<Team>(result.winner),
                      command.has("score") ? std::optional(result.score) : std::nullopt};
    runner_.decide(index, result, correction);
    return fmt::format("gave tie {} of {} to {}", index + 1, bracket.name, bracket.name_of(*winner));
}

std::string CupCommands::cancel() {
    Cup cup = cup_in({CupPhase::sign_up, CupPhase::play});
    cup.bracket.phase = CupPhase::cancelled;
    cup.bracket.stopped = false;
    for (Tie& tie : cup.bracket.ties) tie.room.clear();
    const std::string name = cup.bracket.name;
    runner_.change(std::move(cup), name + " has been cancelled.");
    return "cancelled " + name;
}

}  // namespace kickabout
