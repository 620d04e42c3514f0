#pragma once

#include <map>

#include "server/lobby/room_list.hpp"

namespace kickabout {

struct LobbySettings {
    int max_players = 256;
    Tick first_tick = 0;  // of every room
    std::uint32_t seed = 0;
};

// The server without its socket or its clock: admits connections, and passes their inputs to their rooms.
class Lobby {
public:
    static constexpr Duration time_to_join = std::chrono::seconds(10);

    Lobby(const LobbySettings& settings, const Catalogue& catalogue, Transport& transport);

    // Takes in what has arrived, steps every room once and sends the snapshots.
    void tick(Time now);
    // Sends everyone away, and anyone who comes later. Keep ticking until `idle` to see it delivered.
    void close(const std::string& reason);

    bool idle() const { return guests_.empty(); }
    const std::list<Room>& rooms() const { return rooms_.rooms(); }

private:
    struct Guest {
        Time last_heard;
        bool greeted = false, dismissed = false;
        std::vector<Profile> players;
        Room* room = nullptr;
        Epoch epoch = 0;

        // A spectator takes a place on the server too.
        int places() const { return room ? std::max(1, static_cast<int>(players.size())) : 0; }
    };

    void handle(const Arrival& arrival, Time now);
    void handle(PeerId peer, Guest& guest, const Hello& hello);
    void handle(PeerId peer, Guest& guest, const Join& join);
    void leave_room(PeerId peer, Guest& guest);
    void dismiss(PeerId peer, Guest& guest, const std::string& reason);

    LobbySettings settings_;
    Transport& transport_;
    RoomList rooms_;
    std::map<PeerId, Guest> guests_;
    std::optional<std::string> closed_because_;
};

}  // namespace kickabout
