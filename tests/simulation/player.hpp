#pragma once

#include "client/session/light_pilot.hpp"
#include "client/session/session.hpp"
#include "tests/simulation/machine.hpp"

namespace kickabout {

// Someone who keeps their key from one run of the game to the next. While it runs, it has a real session.
class SimulatedPlayer final : public Driver {
public:
    SimulatedPlayer(Machine& machine, int number, std::uint32_t seed);

    void start_game(const RoomRequest& request, int couch = 1, SeatChoice seat_choice = SeatChoice::play);
    void kill_game();
    void update();
    void set_link(const LinkFaults& faults);

    bool is_in_a_room() const {
        return session && session->state() == Session::State::in_room && session->replica();
    }

    void entered(const Replica& replica) override;
    Input input_for(const Replica& replica, int local_player) override;
    void confirmed(const Replica& replica, const World& world) override;

    const std::string name;
    const KeyPair identity;
    std::optional<Session> session;
    bool stands_still = false;
    Time last_new_world;
    std::function<void(const World&)> on_shown = [](const World&) {};

private:
    Machine& machine_;
    IpAddress address_;
    Random random_;
    LightPilot pilot_;
    LinkFaults faults_;
    LinkFaults* link_ = nullptr;
    Input keys_;
    Tick last_tick_ = 0;
};

}  // namespace kickabout
