#pragma once

#include <memory>

#include "server/room/kick_votes.hpp"
#include "server/room/match_result.hpp"
#include "server/room/member.hpp"
#include "server/room/seating.hpp"
#include "shared/bot/bot.hpp"
#include "shared/content/catalogue.hpp"
#include "shared/sim/events.hpp"

namespace kickabout {

struct RoomSettings {
    std::string name, password;
    StageChoice stage;
    std::optional<Skill> bots;
    int idle_seconds = 45;
    Tick first_tick = 0;
    std::uint32_t seed = 0;
    bool bots_wait = false;  // for a first key press, so that a host can invite friends during the warm-up
};

// What the rooms have to tell the lobby after a tick.
struct RoomNews {
    struct Departure {
        PersonId person;
        StageChoice destination;
    };

    std::vector<Departure> departures;  // through a door; they stay until they are told to leave
    std::vector<MatchResult> results;
    int input_ticks = 0, late_inputs = 0;
};

// One game: its world, the people in it, and the tick that takes their inputs and sends them snapshots.
class Room {
public:
    // Throws if the catalogue can't give that stage.
    Room(RoomSettings settings, const Catalogue& catalogue, Transport& transport);

    const RoomSettings& settings() const { return settings_; }
    const std::string& map() const { return round_->map; }
    const World& world() const { return round_->world; }
    const Stage& stage() const { return round_->stage; }
    const Seating& seating() const { return seating_; }
    Roster roster() const;
    // These three are as of the last tick. The first is null until the round has had one.
    const World* sent_world() const { return round_->snapshots.newest(); }
    const Roster& announced_roster() const { return announced_roster_; }
    const Events& events() const { return events_; }
    // Steps on with each change of stage, and when one starts again.
    unsigned rounds_begun() const { return rounds_begun_; }
    KickVotes& votes() { return votes_; }
    bool empty() const { return attendees_.empty(); }
    // Whether there is a match that it would be a pity to cut short.
    bool mid_match() const;

    // The guest must stay where it is until it leaves.
    void join(Guest& guest, const std::vector<Profile>& players, SeatChoice seat_choice);
    void leave(PersonId id);
    // Starts a new epoch for a guest who has a new link.
    void welcome_back(PersonId id);
    // A bot stands in for whoever is away.
    void set_away(PersonId id, bool away);
    // Both return false if there is no seat for the change.
    bool choose_seat(PersonId id, SeatChoice seat_choice);
    bool set_players(PersonId id, const std::vector<Profile>& players);
    void receive(PersonId id, const InputPacket& packet, Time arrived);
    void broadcast(const ServerMessage& message);

    void tick(Time now, RoomNews& news);
    // Starts again if the catalogue now gives another stage.
    void refresh();

private:
    // All that lasts for one map.
    struct Round {
        Round(std::string map_name, Stage played, Tick tick, std::uint32_t seed);

        std::string map;
        Stage stage;
        World world;
        SnapshotSource snapshots;
    };

    // Of a seat that was given up, and has stood empty since.
    struct Vacancy {
        PersonId left_by = 0;
        Tick phase_since = 0;
        Player body;
    };

    struct Seat {
        PersonId owner = 0;
        Profile profile;
        std::unique_ptr<Bot> bot;
        std::optional<Vacancy> vacancy;
    };

    struct Attendee {
        Member member;
        int idle_ticks = 0;
        bool in_doorway = false;
    };

    // room_rounds.cpp
    void begin_round(const std::string& map, Stage next, bool carries_on);
    void move_on();
    void note_result(RoomNews& news);
    void watch_doors(RoomNews& news);

    // room_seats.cpp
    std::vector<Profile> settled(PersonId id, const std::vector<Profile>& wishes);
    std::vector<Profile> profiles_except(PersonId id) const;
    void apply_seating();
    void fill_seat(int index, const Party* party, const Profile& profile);
    void empty_seat(int index);
    void rotate_losers();
    void unseat_idlers();
    void let_bots_in_once_wanted();

    void announce(Member& member, const std::vector<int>& seats);
    void send(const Guest& guest, Channel channel, const Bytes& bytes);
    Inputs gather_inputs(RoomNews& news);
    void send_snapshots(Time now);

    RoomSettings settings_;
    const Catalogue& catalogue_;
    Transport& transport_;
    Random random_;
    std::unique_ptr<Round> round_;
    Seating seating_;
    KickVotes votes_;
    std::vector<Seat> seats_;
    std::map<PersonId, Attendee> attendees_;
    std::optional<std::vector<PersonId>> losers_;  // from a result until the next game
    bool between_matches_ = false;                 // for one tick, however short the result was
    bool roster_changed_ = false;
    Roster announced_roster_;
    Events events_;
    unsigned rounds_begun_ = 1;
    // Kept between ticks for their memory.
    std::vector<UpcomingInput> upcoming_;
    Snapshot snapshot_;
    Bytes bytes_;
};

}  // namespace kickabout
