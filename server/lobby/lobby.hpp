#pragma once

#include "server/lobby/command_desk.hpp"
#include "server/lobby/logins.hpp"
#include "server/lobby/room_reports.hpp"

namespace kickabout {

// The server without its socket or its clock: passes what arrives to the part that deals with it, and takes
// the host's orders.
class Lobby {
public:
    Lobby(LobbySettings settings, ServerContent content, const KeyPair& identity, Transport& transport,
          MakeFlow make_flow = make_quick_match);

    // Takes in what has arrived, steps every room once and sends the snapshots.
    void tick(Time now);
    // The same in parts, of which the first must be taken and the rest only if they have rooms.
    void tick_slice(Time now, int slice);
    int rooms_in(int slice) const { return rooms_.rooms_in(slice); }
    // Tells it that a slice of that many rooms has ended, and whether within a tick of when it was due.
    void note_room_ticks(int rooms, bool in_time) {
        counters_.room_ticks += rooms;
        counters_.late_room_ticks += in_time ? 0 : rooms;
    }
    // Nobody is here, and no seat is held.
    bool idle() const { return sessions_.table().empty(); }
    // Not even a handshake or a farewell is under way.
    bool asleep() const { return idle() && !transport_.has_links(); }

    const LobbySettings& settings() const { return settings_; }
    const std::list<Room>& rooms() const { return rooms_.rooms(); }
    int players() const { return sessions_.table().connected(); }
    LobbyStatus status() const;

    // Returns false if there is no such person.
    bool kick(int person_id, const std::string& reason);
    // Replaces the list, and removes those whom it covers.
    void set_bans(std::vector<Ban> bans);
    // Replaces it too, and removes those who may no longer be here.
    void set_roll(const Roll& roll);
    void update_league(const LeagueUpdate& update);
    void restore_cup(Cup cup) { cups_.restore(std::move(cup)); }
    // Of a room or the cup. Returns a line for whoever asked, or throws a UsageError or a std::runtime_error.
    std::string carry_out(const Command& command);
    // Players' other commands go there, on the tick's thread. It returns false if it is too busy.
    void pass_commands_to(std::function<bool(const Command&)> taker) { desk_.pass_on = std::move(taker); }
    void say(const std::string& text) { sessions_.tell_everyone(text); }
    // Does nothing if they have gone.
    void tell(PersonId id, const std::string& text);
    // For the players to invite others with.
    void set_web_address(const WebAddress& web) { logins_.set_web_address(web); }
    // With both, a room whose stage changes starts again, once any match under way has ended.
    void configure(const LobbySettings& settings);
    void reload(ServerContent content);
    // The names of the rooms that have yet to start again.
    std::vector<std::string> rooms_to_change() const;
    // Tells it how long a tick took. When little time is left over, nobody new is admitted.
    void note_work(Duration work) { admission_.note_work(work); }
    // Stops every room, for a player who is alone. Each starts a new epoch when it goes on.
    void set_paused(bool paused);
    // Admits nobody new, and sends people away as their matches end.
    void drain();
    // The host is about to stop the game, and so has left any match that they were in.
    void see_host_out();
    // Sends everyone away now, with no forfeits. Keep ticking until `asleep` to see it delivered.
    void close();

    // Called on the tick's thread, so it must not wait.
    Publish on_event = [](const ServerEvent&) {};

private:
    void advance(Time now, std::optional<int> only_slice);
    void handle(const TransportEvent& event);
    void handle_message(PlayerSession* session, const TransportEvent& event);
    void send_away_those_not_playing();
    void update_rooms();
    ModerationListing list_moderation() const;
    // Of those for whom `check` throws Refused.
    void end_sessions(const std::function<void(const PlayerSession&)>& check);

    LobbySettings settings_;
    ServerContent content_;
    Counters counters_;
    SecureTransport transport_;
    Invites invites_;
    Admission admission_{settings_};
    Club club_{settings_};
    Uploads uploads_{transport_};
    RoomTable rooms_;
    Matchmaker matchmaker_{settings_, content_, rooms_.summaries(), invites_};
    RoomOpener opener_{content_, rooms_, matchmaker_, admission_, club_, settings_.seed + 3};
    Sessions sessions_{settings_.first_person, transport_, uploads_, rooms_, on_event};
    Capacity capacity_{settings_, admission_, rooms_, uploads_, sessions_};
    Logins logins_{settings_, content_, sessions_, rooms_, admission_, club_, capacity_, invites_, counters_};
    Requests requests_{
        {content_, sessions_, rooms_, matchmaker_, opener_, club_, capacity_, uploads_, counters_, on_event},
        settings_.seed};
    CupRunner cups_{{content_, sessions_, rooms_, matchmaker_, requests_, on_event}, settings_.seed + 1};
    RoomCommands room_commands_{content_, club_, sessions_, rooms_, requests_, on_event};
    CupCommands cup_commands_{content_,           club_, sessions_.table(),
                              rooms_.summaries(), cups_, settings_.seed + 2};
    CommandDesk desk_{{club_, sessions_, rooms_, matchmaker_, room_commands_, cup_commands_, on_event}};
    RoomReports reports_{rooms_, sessions_, requests_, opener_, cups_, club_, counters_, on_event};
    bool draining_ = false, paused_ = false;
    Time now_;
};

}  // namespace kickabout
