#include "server/room/doors.hpp"

#include "shared/sim/step.hpp"

namespace kickabout {

void Doors::watch(const Game& game, RoomEvents& events) {
    were_in_a_doorway_.swap(in_a_doorway_);
    in_a_doorway_.clear();
    for (const Member& member : game.seating().members()) {
        std::optional<int> door;
        for (const int seat : member.seats) door = door ? door : exit_of(game.world(), game.stage(), seat);
        if (!door) continue;
        in_a_doorway_.push_back(member.id);
        if (std::ranges::count(were_in_a_doorway_, member.id) > 0) continue;
        const MapEntry* map = game.catalogue()->find_map(game.map());
        if (map && map->exits.contains(*door))
            events.emplace_back(DoorTaken{member.id, map->exits.at(*door).destination});
    }
}

}  // namespace kickabout
