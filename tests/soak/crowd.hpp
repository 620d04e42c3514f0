#pragma once

#include "tests/soak/witness.hpp"

namespace kickabout {

// The soak's players, and all that they do or have done to them. Two residents stay on one link from start to
// finish, so that a leak in a lasting room or session shows too.
class Crowd {
public:
    static constexpr int residents = 2;

    Crowd(TestNetwork& net, Witness& witness, std::uint32_t seed);

    // Once a second: checks on everyone, and clears away the games that have ended.
    void look_after();
    // Something may happen to one of the visitors.
    void stir();
    // Some say goodbye, and the rest are killed. The residents forget the chat, which takes days to fill.
    void send_visitors_home();

private:
    void start_game(Visitor& visitor, const Join& join, const LinkFaults& faults);
    void choose_keys(TestClient& game);
    void kill_game(Visitor& visitor);
    void make_request(Visitor& visitor);
    void make_trouble(Visitor& visitor);

    Visitor& any_visitor();
    RoomRequest any_room();
    std::vector<Profile> any_couch(const Visitor& visitor);
    LinkFaults any_link();

    TestNetwork& net_;
    Witness& witness_;
    Random random_;
    std::vector<Visitor> everyone_;  // the residents first
};

}  // namespace kickabout
