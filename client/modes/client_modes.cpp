#include "client/modes/client_modes.hpp"

#include <tuple>

#include "client/modes/ball_pit/ball_pit_client.hpp"
#include "client/modes/castle/castle_client.hpp"
#include "client/modes/clubhouse/clubhouse_client.hpp"
#include "client/modes/football/football_client.hpp"

namespace kickabout {
namespace {

// Every mode, in the order in which the Rooms page offers them.
using Clients = std::tuple<FootballClient, CastleClient, BallPitClient, ClubhouseClient>;

template <class... Each>
constexpr auto modes_of(std::type_identity<std::tuple<Each...>>) {
    return std::array{mode_of<typename Each::State>...};
}

constexpr auto menu_order = modes_of(std::type_identity<Clients>{});

}  // namespace

const ClientMode& client_mode(Mode mode) {
    static const Clients clients;
    return *with_mode(mode, []<class State>(const State&) -> const ClientMode* {
        static_assert(std::ranges::count(menu_order, mode_of<State>) == 1,
                      "a mode needs one entry in Clients");
        return &std::get<std::ranges::find(menu_order, mode_of<State>) - menu_order.begin()>(clients);
    });
}

std::span<const Mode> modes_in_menu_order() {
    return menu_order;
}

}  // namespace kickabout
