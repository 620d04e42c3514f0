#pragma once

#include "server/lobby/room_list.hpp"
#include "server/lobby/uploads.hpp"
#include "server/recording/recordings.hpp"
#include "shared/net/secure_transport.hpp"

namespace kickabout {

// The server without its socket or its clock: admits people, and passes their inputs to their rooms.
class Lobby {
public:
    Lobby(LobbySettings settings, ServerContent content, const KeyPair& identity, Transport& transport);

    // Takes in what has arrived, steps every room once and sends the snapshots.
    void tick(Time now);
    // Nobody is here, and no seat is held.
    bool idle() const { return people_.empty(); }
    // Not even a handshake or a farewell is under way.
    bool asleep() const { return idle() && !transport_.has_links(); }

    // ---- For the host: lobby_admin.cpp
    const LobbySettings& settings() const { return settings_; }
    const std::list<Room>& rooms() const { return rooms_.rooms(); }
    int players() const { return people_.connected(); }
    LobbyStatus status() const;
    // Returns false if there is no such person.
    bool kick(int person_id, const std::string& reason);
    // Replaces the list, and removes those whom it covers.
    void set_bans(std::vector<Ban> bans);
    void say(const std::string& text);
    void configure(const LobbySettings& settings);
    // Rooms whose stage has changed start again.
    void reload(ServerContent content);
    // Tells it how long a tick took. When little time is left over, nobody new is admitted.
    void note_work(Duration work) { admission_.note_work(work); }
    // Stops every room, for a player who is alone. Each starts a new epoch when it goes on.
    void set_paused(bool paused);
    // Admits nobody new, and sends people away as their matches end.
    void drain();
    // Sends everyone away now. Keep ticking until `asleep` to see it delivered.
    void close();

    std::function<void(const MatchResult&)> on_result = [](const MatchResult&) {};

private:
    struct Newcomer {
        Login login;
        Time since;
    };

    void handle(const TransportEvent& event);
    void act_on(const RoomNews& news);
    void send(const Person& person, const ServerMessage& message);

    // ---- Coming and going: lobby_sessions.cpp
    void admit_newcomers();
    // Returns false if it is too early to tell.
    bool admit(PeerId peer, const Newcomer& newcomer);
    void attach(Person& person, PeerId peer);
    void welcome(const Person& person);
    void watch_people();
    void turn_away(PeerId peer, const Refused& why);
    void dismiss(Person& person, const Refused& why);
    void remove(Person& person);

    // ---- What people ask for: lobby_requests.cpp. The handlers throw to refuse.
    void serve(Person& person, const ClientMessage& message);
    void handle(Person& person, const Login& login);
    void handle(Person& person, const Leave& leave);
    void handle(Person& person, const Fetch& fetch);
    void handle(Person& person, const Join& join);
    void handle(Person& person, const ChooseSeat& change);
    void handle(Person& person, const ChangePlayers& change);
    void handle(Person& person, const Say& say);
    void handle(Person& person, const VoteKick& vote);
    void handle(Person& person, const ListRooms& list);
    bool resume_seat(Person& person, const Join& join);
    void leave_room(Person& person);

    LobbySettings settings_;
    ServerContent content_;
    SecureTransport transport_;
    Admission admission_;
    Uploads uploads_;
    People people_;
    RoomList rooms_;
    Recordings recordings_{content_.catalogue};
    std::map<PeerId, Newcomer> newcomers_;  // who have sent a login
    bool draining_ = false, paused_ = false;
    Counters counters_;
    Time now_;
};

}  // namespace kickabout
