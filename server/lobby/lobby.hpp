#pragma once

#include <map>

#include "server/lobby/room_list.hpp"
#include "server/lobby/uploads.hpp"

namespace kickabout {

struct LobbySettings {
    int max_players = 256;
    int download_bytes_per_second = 2 << 20;  // to all clients together
    Tick first_tick = 0;                      // of every room
    std::uint32_t seed = 0;
};

// The server without its socket or its clock: admits connections, and passes their inputs to their rooms.
class Lobby {
public:
    Lobby(const LobbySettings& settings, Catalogue catalogue, Transport& transport);

    // Takes in what has arrived, steps every room once and sends the snapshots.
    void tick(Time now);
    // Sends everyone away, and anyone who comes later. Keep ticking until `idle` to see it delivered.
    void close(const std::string& reason);

    // Swaps in new content. Rooms whose stage has changed start again.
    void reload(Catalogue catalogue);

    bool idle() const { return guests_.empty(); }
    const std::list<Room>& rooms() const { return rooms_.rooms(); }

private:
    struct Guest {
        Time last_heard;
        bool greeted = false, dismissed = false;
        std::vector<Profile> players;
        std::optional<Skill> bots;  // for the rooms that it opens by walking through a door
        Room* room = nullptr;
        Epoch epoch = 0;

        // A spectator takes a place on the server too.
        int places() const {
            return greeted && !dismissed ? std::max(1, static_cast<int>(players.size())) : 0;
        }
    };

    void handle(const Arrival& arrival, Time now);
    void handle(PeerId peer, Guest& guest, const Hello& hello);
    void handle(PeerId peer, Guest& guest, const Join& join);
    void handle(PeerId peer, Guest& guest, const ChangeRoom& change);
    void handle(PeerId peer, Guest& guest, const Fetch& fetch);
    bool dismiss_if_over_full(PeerId peer, Guest& guest);
    void move(PeerId peer, Guest& guest, const RoomRequest& request);
    void leave_room(PeerId peer, Guest& guest);
    void dismiss(PeerId peer, Guest& guest, const std::string& reason);

    LobbySettings settings_;
    Transport& transport_;
    Catalogue catalogue_;
    PublishedArt art_;
    Uploads uploads_;
    RoomList rooms_;
    std::map<PeerId, Guest> guests_;
    std::optional<std::string> closed_because_;
    Time now_;
};

}  // namespace kickabout
