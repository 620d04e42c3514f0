#pragma once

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
    void say(const std::string& text);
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
    // Sends everyone away now, with no forfeits. Keep ticking until `asleep` to see it delivered.
    void close();

    // Called on the tick's thread, so it must not wait.
    Publish on_event = [](const ServerEvent&) {};

private:
    void handle(const TransportEvent& event);
    void handle_message(PlayerSession* session, const TransportEvent& event);
    void send_away_those_not_playing();
    void update_rooms();

    LobbySettings settings_;
    ServerContent content_;
    Counters counters_;
    SecureTransport transport_;
    Admission admission_{settings_};
    Uploads uploads_{transport_};
    RoomTable rooms_;
    Matchmaker matchmaker_{settings_, content_, rooms_.summaries()};
    Sessions sessions_{settings_.first_person, transport_, uploads_, rooms_, on_event};
    Capacity capacity_{settings_, admission_, rooms_.summaries(), uploads_, sessions_};
    Logins logins_{settings_, content_, sessions_, admission_, capacity_, counters_};
    Requests requests_{
        {content_, sessions_, rooms_, matchmaker_, admission_, capacity_, uploads_, counters_, on_event},
        settings_.seed};
    RoomReports reports_{rooms_, sessions_, requests_, counters_, on_event};
    bool draining_ = false, paused_ = false;
    Time now_;
};

}  // namespace kickabout
