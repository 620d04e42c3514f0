#pragma once

#include <set>

#include "server/lobby/requests.hpp"

namespace kickabout {

// Plays the latest cup: opens a room for each tie that is due, calls its players there, forfeits those who
// don't come, and enters the results.
class CupRunner {
public:
    static constexpr Duration result_shown = std::chrono::seconds(6);
    // A tie waits this long for a rated match that one of its players is in. An ordinary match fits.
    static constexpr Duration wait_for_a_match = std::chrono::minutes(5);

    struct Context {
        const LobbySettings& settings;
        const ServerContent& content;
        Sessions& sessions;
        RoomTable& rooms;
        const Matchmaker& matchmaker;
        Requests& requests;
        const Publish& publish;
    };

    CupRunner(const Context& context, std::uint32_t seed) : context_(context), random_{seed} {}

    WallTime wall_time() const { return context_.settings.wall_clock(); }
    // Gives null until there has been a cup. A Cup never changes: each change makes another.
    const std::shared_ptr<const Cup>& cup() const { return cup_; }
    // Takes up a cup that a restart has stopped. A cup that has been opened since then stays.
    void restore(Cup cup);
    std::optional<SavedTie> tie_in(RoomId room) const;
    // Goes on with a tie in its restored room. Returns false if the cup no longer has that tie to play.
    bool adopt(RoomId room, const SavedTie& tie, Time now);
    // Makes `cup` the latest, has it stored, and tells everyone any news.
    void change(Cup cup, const Notice& news = {},
                const std::optional<CupChanged::Correction>& correction = {});
    void decide(int tie, const TieResult& result,
                const std::optional<CupChanged::Correction>& correction = {});
    // Drops a player who is banned for good, if they are in a cup that is still open.
    void take_out(const PublicKey& key);
    void note_withdrawal(const PublicKey& key) { withdrawn_.push_back(key); }
    // Games may have given up on the server meanwhile, so the cup stops as it does for a restart.
    void note_stall();
    // Notes that an organiser wants the cup played, even if only one entrant is here.
    void note_resumption() { goes_on_for_one_ = true; }
    // Says whether anyone with a tie to come is on the server, or has a seat held for them.
    bool is_attended() const { return !entrants_here().empty(); }

    void tick(Time now);
    // Call before a result is published, since one that decides a tie takes the cup along. Returns the news.
    Notice note(MatchResult& result, Time now);

private:
    // A tie that is due, or whose room is still open.
    struct DueTie {
        std::int64_t cup = 0;
        int tie = 0;
        std::array<int, 2> sides{};
        Time deadline;
        RoomId room = 0;
        std::optional<Time> closes;
        std::optional<Time> waits_until;  // The tie waits until then for another match to end.
        int replays = 0;
    };
    using Sides = std::array<std::vector<PlayerSession*>, 2>;

    bool is_live(const DueTie& due) const;
    void tell_rooms();
    void set_stopped(bool stopped);
    std::set<int> entrants_here() const;
    void stop_or_go_on();
    TieResult without_a_winner(const DueTie& due, TieEnding ending,
                               const std::array<int, 2>& score = {}) const;
    std::vector<PlayerSession*> players_of(int entrant);
    bool is_seeing_a_result(const PlayerSession& session, Time now) const;
    bool waits_for_their_match(DueTie& due, const PlayerSession& session, Time now);
    bool unseat_leavers(const DueTie& due, Time now);
    void run(DueTie& due, Time now);
    void stop_waiting(const DueTie& due, const Sides& sides, Time now);
    void call(DueTie& due, const Sides& sides, Time now);
    void make_way_in(const RoomSummary& room, Time now);
    RoomId open_room(const DueTie& due);
    void name_room(int tie, const std::string& name);
    void empty_room(RoomId room, Time now);
    void award_walkover(const DueTie& due, const std::array<bool, 2>& came);

    Context context_;
    Random random_;
    std::shared_ptr<const Cup> cup_;
    std::vector<DueTie> due_;
    std::vector<PublicKey> withdrawn_;
    bool goes_on_for_one_ = false;
    Time now_, next_look_;
};

}  // namespace kickabout
