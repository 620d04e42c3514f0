#pragma once

#include <bitset>

#include "server/events/match_result.hpp"
#include "server/room/lineup.hpp"

namespace kickabout {

// Everyone who plays in one match and what they earn, however often the seats change hands.
class Scoresheet {
public:
    // Past this, the first who left with nothing make way.
    static constexpr std::size_t max_lines = 128;

    Scoresheet() { lines_.reserve(max_room_seats); }

    bool is_open() const { return open_; }
    void open(Tick now);
    void discard() { open_ = false; }

    // Call before any change of seats, which may wipe what the world knows of the last holder.
    void tally(const World& world, const Stage& stage);
    // Call before each step. Changes that are undone between two steps never count.
    void follow(const Lineup& lineup, const Seating& seating, const World& world, const Stage& stage);
    // The same, if there will be no more steps, so that whoever has just sat down has not played.
    void note_leavers(const Lineup& lineup, const World& world, const Stage& stage);

    // They are about to be taken off, which is no walk-out.
    void excuse(PersonId id);

    bool names_a_person() const;
    // Whether a match of teams can only end one way now.
    bool is_decided() const { return decided_; }
    // The first side to have lost all its people. Nothing if both did at once.
    std::optional<Team> side_that_walked_out() const;
    // Gives the entries. Those who left only after the other side had forfeited have not walked out.
    std::vector<MatchResult::Entry> close(const World& world, const Stage& stage,
                                          std::optional<Team> forfeited_by);

private:
    struct Line {
        MatchResult::Entry entry;
        PersonId owner = 0;
        int local_player = 0;
        bool has_stand_in = false, finished = false, excused = false;
        Tick since = 0;
        int left_at = 0;  // the number of the change; 0 while playing
    };

    // Returns the seats that have kept their holder.
    std::bitset<max_room_seats> close_lines(const Lineup& lineup, const World& world, const Stage& stage);
    void take_seat(int index, const Lineup::Seat& seat, const Seating& seating, bool has_teams, Tick now);
    void note_sides();

    bool open_ = false, tallied_ = false, decided_ = false;
    Tick opened_ = 0;
    int changes_ = 0;
    std::vector<Line> lines_;
    std::array<int, max_room_seats> earned_so_far_{};  // by seat
    std::array<int, 2> side_left_at_{};
};

}  // namespace kickabout
