#pragma once

#include "server/lobby/room_table.hpp"

namespace kickabout {

// Rooms of 4v4 between bots, each with eight people watching.
inline void open_busy_rooms(RoomTable& table, int count) {
    static const auto catalogue = std::make_shared<const Catalogue>(Catalogue::shipped_and({}));
    PersonId last = 0;
    for (int number = 1; number <= count; ++number) {
        const RoomSettings settings{.name = std::to_string(number),
                                    .stage = {.team_size = 4, .limits = {.seconds = 3}},
                                    .bots = Skill::normal,
                                    .seed = static_cast<std::uint32_t>(number)};
        const RoomId id = table.open(settings, catalogue).settings.id;
        for (int person = 0; person < 8; ++person) {
            const SeatChoice choice = person == 0 ? SeatChoice::play : SeatChoice::watch;
            table.apply(
                id, command::Enter{.id = ++last, .players = {{std::to_string(last)}}, .seat_choice = choice},
                {});
        }
    }
}

}  // namespace kickabout
