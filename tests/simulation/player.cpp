#include "tests/simulation/player.hpp"

#include <utility>

namespace kickabout {
namespace {

SecretKey secret_for(int number) {
    SecretKey secret{};
    secret[1] = static_cast<std::uint8_t>(number);
    return secret;
}

}  // namespace

SimulatedPlayer::SimulatedPlayer(Machine& machine, int number, std::uint32_t seed)
    : name(std::string(3, static_cast<char>('a' + number))),
      identity(KeyPair::of(secret_for(number))),
      machine_(machine),
      address_(IpAddress::from_bytes(
          std::array<std::uint8_t, 4>{10, 0, 0, static_cast<std::uint8_t>(1 + number)})),
      random_{seed},
      pilot_(random_.next()) {}

void SimulatedPlayer::start_game(const RoomRequest& request, int couch, SeatChoice seat_choice) {
    const SessionSettings settings{.server_name = "the server",
                                   .join = {std::vector<Profile>(couch, {name}), request, seat_choice},
                                   .identity = identity,
                                   .predict = false};
    const auto dial = [this](Time) {
        std::shared_ptr<Transport> transport;
        std::tie(transport, link_) = machine_.dial(faults_, address_);
        return transport;
    };
    session.emplace(settings, dial, *this, machine_.now);
}

void SimulatedPlayer::kill_game() {
    session.reset();
    link_ = nullptr;
}

void SimulatedPlayer::update() {
    if (session) session->update(machine_.now);
}

void SimulatedPlayer::set_link(const LinkFaults& faults) {
    faults_ = faults;
    if (link_) *link_ = faults;
}

void SimulatedPlayer::entered(const Replica& replica) {
    if (info_of(replica.stage().mode).has_teams) pilot_.entered(replica);
}

// The other modes' bots would be most of the work, so there the player only wanders.
Input SimulatedPlayer::input_for(const Replica& replica, int local_player) {
    if (stands_still) return {};
    if (info_of(replica.stage().mode).has_teams) return pilot_.input_for(replica, local_player);
    if (random_.chance(5)) {
        const auto any_way = [this] { return static_cast<std::int8_t>(random_.between(-1, 1)); };
        keys_ = {.move_x = any_way(), .move_y = any_way(), .jump = random_.chance(30)};
    }
    return keys_;
}

void SimulatedPlayer::confirmed(const Replica&, const World& world) {
    if (std::exchange(last_tick_, world.tick) != world.tick) last_new_world = machine_.now;
    on_shown(world);
}

}  // namespace kickabout
