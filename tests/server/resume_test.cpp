#include <gmock/gmock.h>

#include "shared/protocol/codec.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {

class Resume : public testing::Test {
protected:
    void SetUp() override {
        net.run(5);
        ASSERT_THAT(ann.seats(), testing::ElementsAre(1));
    }
    bool a_bot_has_the_seat() const { return bob.replica().roster().seats[1].bot; }
    void expect_back(const TestClient& client) {
        EXPECT_EQ(client.session.state(), Session::State::in_room) << client.failure();
        EXPECT_THAT(client.seats(), testing::ElementsAre(1));
        EXPECT_LT(ticks_between(client.replica().confirmed().tick, net.world().tick), 10);
        EXPECT_FALSE(a_bot_has_the_seat());
        EXPECT_EQ(net.lobby.status().counters.joins, 2);
    }

    TestNetwork net{{.max_players = 2}};
    SessionSettings settings = player("Ann", football_without_bots);
    TestClient& bob = net.join(football_without_bots, {}, {{"Bob"}});
    TestClient& ann = net.join_with(settings, {.lag_ms = 60});
};

TEST_F(Resume, ADroppedLinkComesBackByItselfFromANewAddressOnAFullServer) {
    ann.set_faults({.loss_percent = 100});
    ann.host = IpAddress::parse("10.0.0.9").value_or(IpAddress());
    TestClient& stranger = net.join(football);
    net.run(50);
    EXPECT_TRUE(a_bot_has_the_seat());
    EXPECT_TRUE(ann.session.lost_since());
    EXPECT_THAT(stranger.failure(), testing::HasSubstr("full"));
    ann.set_faults({});
    net.run(4);
    expect_back(ann);
    EXPECT_EQ(net.lobby.status().people.back().address.host.text(), "10.0.0.9");
}

TEST_F(Resume, ASeatLapsesAfterAMinuteAndTheClientGivesUpAfterFive) {
    ann.set_faults({.loss_percent = 100});
    net.run(59);
    EXPECT_EQ(net.lobby.status().people.size(), 2U);
    net.run(10);
    EXPECT_EQ(net.lobby.status().people.size(), 1U);
    EXPECT_FALSE(ann.session.ended());
    net.run(240);
    EXPECT_THAT(ann.failure(), testing::HasSubstr("stopped answering"));
}

TEST_F(Resume, AKilledGameIsNotCountedLateButALaggingOneIs) {
    const auto late = [&] { return net.lobby.status().counters.late_inputs; };
    const std::int64_t before = late();
    ann.frozen = true;
    net.run(20);
    EXPECT_EQ(late(), before);
    bob.set_faults({.lag_ms = 400});
    net.run(2);
    EXPECT_GT(late(), before + 5);
}

TEST_F(Resume, AGameThatRestartsAtOnceGetsItsSeat) {
    ann.frozen = true;
    TestClient& restarted = net.join_with(settings);
    net.run(2);
    expect_back(restarted);
}

TEST_F(Resume, AGameThatRestartsForSomethingElseMovesThere) {
    ann.frozen = true;
    settings.join.request = {.mode = Mode::castle};
    TestClient& restarted = net.join_with(settings);
    net.run(2);
    EXPECT_EQ(restarted.replica().stage().mode, Mode::castle);
    EXPECT_FALSE(net.world().players()[1].present);
}

TEST_F(Resume, ASecondCopyWithTheSameKeyNeverTakesALiveSeat) {
    net.lobby.configure({});
    TestClient& twin = net.join_with(settings);
    net.run(1);
    EXPECT_EQ(twin.replica().room().room, "football-2");
    EXPECT_EQ(ann.session.stats().reconnects, 0);
    EXPECT_FALSE(a_bot_has_the_seat());
}

TEST_F(Resume, ACopyThatOnlyStalledStillGetsToPlay) {
    net.lobby.configure({});
    ann.frozen = true;
    TestClient& twin = net.join_with(settings);
    net.run(3);
    ann.frozen = false;
    net.run(3);
    EXPECT_EQ(twin.replica().room().room, "football-1");
    EXPECT_EQ(ann.replica().room().room, "football-2");
}

TEST_F(Resume, AForgedDisconnectKeepsTheSeat) {
    ann.link->close(0);
    net.run(1);
    expect_back(ann);
}

TEST_F(Resume, ATamperedReliableMessageIsSentAgainAndKeepsTheSeat) {
    bool tampered = false;
    ann.outgoing = [&](Channel channel, Bytes bytes) {
        if (channel == Channel::control && !std::exchange(tampered, true)) bytes[2] ^= 1;
        return std::vector<Bytes>{bytes};
    };
    ann.type("hello");
    net.run(2);
    EXPECT_THAT(bob.chat_texts(), testing::ElementsAre("hello"));
    EXPECT_EQ(ann.session.stats().reconnects, 1);
    expect_back(ann);
}

TEST_F(Resume, AStalledReliableChannelIsNoticed) {
    ann.incoming = [this, first = ann.link.get(), keep = ann.link](Channel channel, const Bytes& bytes) {
        return channel == Channel::control && ann.link.get() == first ? std::vector<Bytes>{}
                                                                      : std::vector<Bytes>{bytes};
    };
    net.run(to_seconds(silence_limit) + 2);
    EXPECT_EQ(ann.session.stats().reconnects, 1);
    expect_back(ann);
}

TEST(ResumeACouch, ARestartedGameFindsAllItsSeats) {
    TestNetwork net;
    SessionSettings settings = player("Ann");
    settings.join.players = {{"Ann"}, {"Bob"}};
    TestClient& crashed = net.join_with(settings);
    net.run(1);
    crashed.frozen = true;
    settings.join = {{{"Ann"}}};
    TestClient& restarted = net.join_with(settings);
    net.run(3);
    EXPECT_THAT(restarted.seats(), testing::ElementsAre(0, 1));
}

TEST_F(Resume, LoggingInWithoutJoiningDoesNotHoldASeatForEver) {
    ann.frozen = true;
    const auto link = net.network.connect({}, net.now);
    SecureTransport squatter(*link, SecureTransport::End::client, settings.identity);
    net.after_server_tick = [&] {
        squatter.receive(net.now, [&](const TransportEvent& event) {
            if (event.kind != TransportEvent::Kind::connected) return;
            squatter.settle(0);
            squatter.send(0, Channel::control, encoded(Login{"Ann"}));
        });
        squatter.flush();
    };
    net.run(65);
    EXPECT_TRUE(net.lobby.status().people.back().connected);
    EXPECT_FALSE(net.world().players()[1].present);
}

}  // namespace kickabout
