#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace kickabout {

enum class CupFormat : std::uint8_t { knockout, round_robin, last = round_robin };
enum class CupPhase : std::uint8_t { sign_up, play, over, cancelled, last = cancelled };
enum class TieEnding : std::uint8_t { none, played, forfeit, no_show, bye, awarded, level, last = level };

// Commands, JSON and the database use these, so none may change.
inline constexpr std::array cup_format_names{"knockout", "round-robin"};
inline constexpr std::array cup_phase_names{"sign-up", "play", "over", "cancelled"};
inline constexpr std::array tie_ending_names{"none", "played",  "forfeit", "no-show",
                                             "bye",  "awarded", "level"};

struct TieResult {
    static constexpr int neither = -1;

    TieEnding ending = TieEnding::none;
    int winner = neither;  // This is an index into the tie's sides.
    std::array<int, 2> score{};

    bool operator==(const TieResult&) const = default;
};

struct Tie {
    static constexpr int unknown = -1, bye = -2;

    int round = 0;
    std::array<int, 2> sides{unknown, unknown};  // These are entrants, and the first plays on the left.
    TieResult result;
    std::string room;  // It is empty unless the tie has a room.

    bool is_decided() const { return result.ending != TieEnding::none; }
    bool operator==(const Tie&) const = default;
};

struct Entrant {
    std::string name;
    std::vector<std::string> players;  // The list is empty once the entrant has withdrawn.

    bool operator==(const Entrant&) const = default;
};

struct CupStanding {
    int entrant = 0, played = 0, won = 0, scored = 0, conceded = 0;
};

// A cup as anyone may see it: who is in it, who meets whom, and what came of that.
struct Bracket {
    static constexpr int min_entrants = 3, max_entrants = 64,
                         max_ties = max_entrants * (max_entrants - 1) / 2;

    std::string name;
    CupFormat format = CupFormat::knockout;
    CupPhase phase = CupPhase::sign_up;
    int team_size = 1;
    std::vector<Entrant> entrants;  // From the draw on, the best seed is first.
    std::vector<Tie> ties;          // They are in order of round.
    bool stopped = false;           // Everyone has left, so nobody can be late for a tie.

    // Makes the ties. In a knockout the best seeds get any byes, and meet as late as they can.
    void draw();
    // This may replace a result. A later tie whose sides change then loses its own result.
    void decide(int tie, const TieResult& result);

    // Lists the ties that can be played now. No entrant is in two.
    std::vector<int> ties_due() const;
    // Sorts by wins, then goal difference, then goals, then seed.
    std::vector<CupStanding> standings() const;
    // Gives nothing until the cup is over, or if whoever would have won has left it.
    std::optional<int> champion() const;
    // Says whether the entrant is still in the cup, with a tie to come.
    bool has_yet_to_play(int entrant) const;

    // Gives the cup's name, and how it stands.
    std::string headline() const;
    std::string name_of(int side) const;
    std::string title_of_round(int round) const;
    // Gives "3-1", "no-show" and the like, with the first side's goals first, or "" for an undecided tie.
    static std::string describe(const TieResult& result);

    bool operator==(const Bracket&) const = default;
};

}  // namespace kickabout
