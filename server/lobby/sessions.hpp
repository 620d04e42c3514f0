#pragma once

#include "server/lobby/refused.hpp"
#include "server/lobby/room_table.hpp"
#include "server/lobby/save.hpp"
#include "server/lobby/session_table.hpp"
#include "server/lobby/status.hpp"
#include "server/lobby/uploads.hpp"
#include "shared/net/secure_transport.hpp"

namespace kickabout {

using Publish = std::function<void(ServerEvent)>;

// Carries out each change of a session's state: on its link, in its room and in the table.
class Sessions {
public:
    Sessions(PersonId first_id, SecureTransport& transport, Uploads& uploads, RoomTable& rooms,
             const Publish& publish)
        : table_(first_id), transport_(transport), uploads_(uploads), rooms_(rooms), publish_(publish) {}

    SessionTable& table() { return table_; }
    const SessionTable& table() const { return table_; }

    // These two do nothing for a session that can't be reached.
    void send(const PlayerSession& session, const ServerMessage& message);
    void deliver(const Packet& packet);

    // Keeps back all that those in the room are sent, in order, until `release` has reached that save.
    void hold_back(RoomId room, std::uint64_t save) { unsaved_news_[room] = save; }
    void release(std::uint64_t save);

    void tell_everyone(const Notice& notice);
    PersonStatus status_of(const PlayerSession& session, Rank rank) const;

    void greet(PeerId peer, const Login& login, Time now);
    // Holds a seat for someone who is in a restored room.
    void restore(const SavedPerson& person, const Member& member, RoomId room, Duration held_for, Time now);
    // `session` is `greeted` itself, or the one that it turns out to be.
    void link(PlayerSession& session, PlayerSession& greeted, Time now);
    void enter(PlayerSession& session, RoomId room, const std::vector<Profile>& players,
               SeatChoice seat_choice, Time now, bool has_reservation = false,
               std::optional<Team> last_side = {});
    // Puts the session back into the room that it still has.
    void resume(PlayerSession& session, Time now);
    void lose_link(PeerId peer);
    void leave_room(PlayerSession& session, Time now);
    // An empty `why` means that they said goodbye themselves.
    void end(PlayerSession& session, const std::optional<Refused>& why, Time now);
    void turn_away(PeerId peer, const Refused& why);
    // Says that the server is stopping, and closes the link. Any seat stays as it is.
    void hang_up(PeerId peer, const Stopping& stopping);

    // Tells the rooms who is away, and gives up the seats that have been held long enough.
    void watch_links(Duration seat_held_for, Time now);
    // The server has not run for that long. That time is counted against nobody, and rated matches wait.
    void note_stall(Duration length, Time now);
    // After even a short stall, what is read may be the last words of a game that a waiting login replaces.
    void greet_afresh(Time now);

private:
    void transmit(PlayerSession& session, Channel channel, const Bytes& bytes);
    void note_arrival(PlayerSession& session);
    void exit_room(PlayerSession& session, Time now);

    SessionTable table_;
    SecureTransport& transport_;
    Uploads& uploads_;
    RoomTable& rooms_;
    const Publish& publish_;
    std::map<RoomId, std::uint64_t> unsaved_news_;
    std::vector<PersonId> holding_;  // They have messages held back.
};

}  // namespace kickabout
