#include <gmock/gmock.h>

#include "server/room/match_flow.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {

using testing::ElementsAre;
using testing::HasSubstr;

class RoomThatThrows : public testing::Test {
protected:
    struct Faulty : QuickMatch {
        explicit Faulty(const std::string& doomed_name) : doomed(doomed_name) {}

        void after_step(Game& game, RoomEvents& events) override {
            if (game.settings().name.starts_with(doomed)) throw std::out_of_range("a planted fault");
            QuickMatch::after_step(game, events);
        }

        const std::string& doomed;
    };

    std::string doomed = "none";
    TestNetwork net{{}, shipped(), [this](const RoomSettings&) { return std::make_unique<Faulty>(doomed); }};
};

TEST_F(RoomThatThrows, EndsAloneAndItsPlayersLandInTheClubhouse) {
    std::vector<std::string> failures;
    net.on_event = [&](const ServerEvent& event) {
        if (const auto* failed = std::get_if<RoomFailed>(&event))
            failures.push_back(failed->room + ": " + failed->cause);
    };
    TestClient &before = net.join({.room = "before"}), &couch = net.join({.room = "den"}, {}, {{"A"}, {"B"}}),
               &watcher = net.join_with(player("Sam", {.room = "den"}, SeatChoice::watch)),
               &after = net.join({.room = "after"});
    net.run(5);
    const Epoch epoch = after.replica().room().epoch;
    doomed = "den";
    net.run(2);

    EXPECT_THAT(failures, ElementsAre("den: a planted fault"));
    for (const TestClient* client : {&couch, &watcher}) {
        EXPECT_EQ(client->replica().stage().mode, Mode::clubhouse);
        EXPECT_THAT(client->chat_texts(), ElementsAre(HasSubstr("'den' has closed after a fault")));
    }
    EXPECT_EQ(couch.seats().size(), 2U);
    for (const TestClient* client : {&before, &after}) {
        EXPECT_EQ(client->replica().room().epoch, epoch);
        EXPECT_EQ(client->session.stats().loss_percent(), 0);
        EXPECT_EQ(client->session.stats().late_inputs, 0);
        EXPECT_EQ(client->replica().confirmed().tick, net.world().tick);
    }
}

TEST_F(RoomThatThrows, GivesUpAHeldSeatWithIt) {
    TestClient& ann = net.join({.room = "den"});
    net.run(1);
    ann.frozen = true;
    net.run(to_seconds(silence_limit) + 1);
    doomed = "den";
    net.run(1);
    EXPECT_TRUE(net.lobby.idle());
}

TEST_F(RoomThatThrows, IsNotOpenedForEverIfItIsTheClubhouse) {
    doomed = "clubhouse";
    TestClient &ann = net.join({}), &bob = net.join(football);
    net.run(2);
    EXPECT_THAT(ann.failure(), HasSubstr("has closed after a fault"));
    EXPECT_EQ(bob.session.state(), Session::State::in_room);
    EXPECT_EQ(net.lobby.rooms().size(), 1U);
}

}  // namespace kickabout
