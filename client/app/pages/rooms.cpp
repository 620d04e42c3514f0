#include <fmt/core.h>

#include "client/app/pages/pages.hpp"
#include "client/app/pages/room_form.hpp"
#include "client/app/play.hpp"

namespace kickabout {
namespace {

Page new_room_page(Play& play) {
    const RoomRequest usual{Mode::football, 2, play.shell().players().front().name + "'s room"};
    auto show = [&play, request = usual](Menu& menu) mutable {
        const bool taken = std::ranges::count(play.listing().rooms, lowered(request.room),
                                              [](const auto& room) { return lowered(room.name); }) > 0;
        if (menu.button("Create", palette::green))
            taken ? play.shell().notify("There is already a room of that name.") : play.go_to(request);
        std::vector<std::string> rules;
        for (const RoomListing::RulesName& each : play.listing().rules) {
            if (each.mode == request.mode) rules.push_back(each.name);
        }
        show_room_form(menu, request, *play.connection().downloader().catalogue(), rules);
        show_text_row(menu, play.shell(), {"Name", "", max_id_characters}, request.room);
        show_password_row(menu, play.shell(), request.password);
    };
    return {"Create a room", show};
}

std::string describe_room(const RoomListing::Room& room) {
    return fmt::format("{}{}  ·  {} of {}{}", room.locked ? "Password  ·  " : "", info_of(room.mode).title,
                       room.players, room.seats,
                       room.watching > 0 ? fmt::format(" + {}", room.watching) : "");
}

}  // namespace

Page rooms_page(Play& play) {
    auto show = [&play, next_refresh = Time{}](Menu& menu) mutable {
        if (Clock::now() >= next_refresh) {
            play.session().ask(ListRooms{});
            next_refresh = Clock::now() + std::chrono::seconds(2);
        }
        if (menu.button("Quick match", palette::green)) play.go_to({.mode = Mode::football});
        menu.row(3);
        for (const Mode mode : {Mode::castle, Mode::ball_pit, Mode::clubhouse}) {
            if (menu.button(std::string(info_of(mode).title), palette::blue)) play.go_to({.mode = mode});
        }
        if (menu.button("Create a room", palette::blue)) play.shell().pages.open(new_room_page(play));
        menu.heading("Rooms on " + play.session().welcome()->server_name);
        for (const RoomListing::Room& room : play.listing().rooms) {
            const bool here = room.name == play.replica().room().room;
            if (menu.entry(room.name + (here ? " (you are here)" : ""), describe_room(room)))
                here ? play.shell().pages.close_all() : play.go_to({.room = room.name});
        }
    };
    return {.title = "Rooms", .show = show, .width = 760};
}

}  // namespace kickabout
