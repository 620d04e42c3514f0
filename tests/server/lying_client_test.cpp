#include <gmock/gmock.h>

#include "tests/support/mock_peer.hpp"
#include "tests/support/random_messages.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {

// Ann is honest, and has seat 0. The liar has seat 1.
class LyingClient : public testing::Test {
protected:
    void enter(const RoomRequest& request = football_without_bots) {
        ann = &net.join(request);
        ann->keys.emplace();
        net.after_server_tick = [this] {
            liar.update(net.now);
            if (liar.last<EnterRoom>()) each_tick();
        };
        net.run(0.5);
        liar.say(Login{"Liar"});
        net.run(0.1);
        liar.say(Join{{{"Liar"}}, request});
        net.run(5);
        ASSERT_THAT(liar.last<EnterRoom>()->seats, testing::ElementsAre(1));
        ASSERT_EQ(net.world().phase, Phase::play);
    }

    InputPacket packet(const Input& input, int ticks_ahead = 1) const {
        InputPacket packet{.epoch = liar.last<EnterRoom>()->epoch,
                           .newest_tick = shorten(net.world().tick + ticks_ahead),
                           .seat_count = 1};
        for (auto& of_seat : packet.inputs) of_seat.fill(input);
        return packet;
    }

    const Player& body(int seat) const { return net.world().players()[seat]; }

    void expect_ann_unharmed() const {
        EXPECT_EQ(ann->session.state(), Session::State::in_room) << ann->failure();
        EXPECT_THAT(ann->seats(), testing::ElementsAre(0));
        EXPECT_EQ(ann->replica().confirmed().tick, net.world().tick);
        const LinkStats& stats = ann->session.stats();
        EXPECT_EQ(stats.late_inputs, 0);
        EXPECT_EQ(stats.reconnects, 0);
        EXPECT_EQ(stats.loss_percent(), 0);
    }

    TestNetwork net;
    TestClient* ann = nullptr;
    MockClient liar{net.network.connect({}, net.now), SecureTransport::End::client, KeyPair::random()};
    std::function<void()> each_tick = [] {};
};

TEST_F(LyingClient, ExtraInputsRunNoFaster) {
    enter();
    each_tick = [&] {
        for (int copy = 0; copy < 50; ++copy) liar.say(packet({.move_x = -1}, 1 + copy % 3));
    };
    net.tick();
    const Fixed start = body(1).position.x;
    net.run(0.25);
    EXPECT_EQ(start - body(1).position.x, football_stage().rules.player.run_speed * 15);
    net.run(5);
    expect_ann_unharmed();
}

TEST_F(LyingClient, TicksFarAheadOrBehindAndOtherEpochsMoveNothing) {
    enter();
    const Player before = body(1);
    each_tick = [&] {
        for (const int ahead : {101, 128, 129, 32'767, -8, -127, -32'768})
            liar.say(packet({.move_x = -1}, ahead));
        InputPacket stale = packet({.move_x = -1});
        --stale.epoch;
        liar.say(stale);
    };
    net.run(3);
    EXPECT_EQ(body(1), before);
    expect_ann_unharmed();
}

TEST_F(LyingClient, FalseOrWithheldAcknowledgementsEarnAtMostOneDatagramATick) {
    enter();
    Random random;
    for (const bool withheld : {true, false}) {
        each_tick = [&] {
            InputPacket lie = packet({});
            if (!withheld)
                lie.newest_snapshot =
                    random.chance(50) ? random.next() : lie.newest_tick - random.between(0, 40);
            liar.say(lie);
        };
        liar.heard_on_state.clear();
        net.run(10);
        EXPECT_THAT(liar.heard_on_state.size(),
                    testing::AllOf(testing::Gt(0), testing::Le(10 * ticks_per_second)));
        for (const Snapshot& snapshot : liar.heard_on_state)
            ASSERT_LE(encoded(snapshot).size(), max_datagram_message_bytes);
    }
    expect_ann_unharmed();
}

TEST_F(LyingClient, InputsForMoreSeatsThanItHasMoveNobody) {
    enter();
    const World before = net.world();
    each_tick = [&] {
        InputPacket greedy = packet({.move_x = 1, .jump = true});
        for (greedy.seat_count = 2; greedy.seat_count <= max_seats_per_connection; ++greedy.seat_count)
            liar.say(greedy);
    };
    net.run(1);
    EXPECT_EQ(net.world().all_players, before.all_players);
}

TEST_F(LyingClient, AnothersNameAndTokenDoNotGetTheirSeatEvenWhileTheyAreAway) {
    enter();
    ann->frozen = true;
    MockClient thief(net.network.connect({}, net.now), SecureTransport::End::client, KeyPair::random());
    each_tick = [&] { thief.update(net.now); };
    net.run(2);
    thief.say(Login{"Ann", "", ann->session.welcome().value_or(Welcome{}).token});
    net.run(0.1);
    thief.say(Join{{{"Ann"}}, {.room = "football-1"}, SeatChoice::left_team});
    liar.say(ChooseSeat{SeatChoice::left_team});
    net.run(0.1);
    EXPECT_THAT(thief.last<EnterRoom>()->seats, testing::IsEmpty());
    EXPECT_EQ(thief.last<Roster>()->people.back().name, "Ann 2");
    ann->frozen = false;
    net.run(1);
    EXPECT_THAT(ann->seats(), testing::ElementsAre(0));
}

TEST_F(LyingClient, CannotTakeABallFromAnothersHand) {
    enter({.mode = Mode::ball_pit});
    net.run(10);
    const auto hands = [&] { return std::get<BallPit>(net.world().mode).hands; };
    const auto press_on = [&](int ball, bool down) {
        const Vec2 place = net.world().balls()[ball].position;
        return Input{.pointer = Pointer::at(place.x.whole(), place.y.whole(), down)};
    };
    ann->keys = press_on(0, true);
    net.run(1);
    const int held = hands()[0].ball;
    ASSERT_GE(held, 0);
    each_tick = [&] {
        liar.say(packet(press_on(held, net.world().tick % 2 == 0)));
        ASSERT_NE(hands()[1].ball, held);
    };
    net.run(1);
    EXPECT_EQ(hands()[0].ball, held);
}

TEST_F(LyingClient, StandingUpAndSittingDownIsNoShortCutHome) {
    enter();
    each_tick = [&] { liar.say(packet({.move_x = -1})); };
    net.run(0.5);
    each_tick = [] {};
    net.run(1);
    const Vec2 upfield = body(1).position;
    liar.say(ChooseSeat{SeatChoice::watch});
    liar.say(ChooseSeat{SeatChoice::play});
    liar.say(Join{{{"Liar"}}, {.room = "football-1"}});
    net.run(0.1);
    EXPECT_TRUE(body(1).present);
    EXPECT_EQ(body(1).position, upfield);
}

TEST_F(LyingClient, AFlurryOfChangesDoesNotCrowdOutTheNewsOfOthers) {
    enter({.mode = Mode::football, .team_size = 4, .bots = std::nullopt});
    liar.say(ChangePlayers{std::vector<Profile>(3)});
    net.run(0.1);
    TestClient& bob = net.join(football_without_bots, {.lag_ms = 60, .jitter_ms = 30});
    each_tick = [&] {
        InputPacket flurry = packet({.action = Action::kick}, InputChange::max_ticks_ahead + 1);
        flurry.seat_count = 3;
        liar.say(flurry);
    };
    net.run(2);
    MockClient watcher(net.network.connect({}, net.now), SecureTransport::End::client, KeyPair::random());
    const auto watch = [&] {
        for (int tick = 0; tick < 30; ++tick) {
            bob.keys = Input{.action = Action::lob};
            net.tick();
            watcher.update(net.now);
        }
    };
    watch();
    watcher.say(Login{});
    watch();
    watcher.say(Join{.request = football, .seat_choice = SeatChoice::watch});
    watch();
    const auto tells_of_bob = [&](const Snapshot& snapshot) {
        return std::ranges::any_of(snapshot.changes, [&](const InputChange& change) {
            return change.seat == bob.seats().at(0) && change.ticks_ahead > 0;
        });
    };
    EXPECT_GT(std::ranges::count_if(watcher.heard_on_state, tells_of_bob), 10);
}

TEST_F(LyingClient, AdminCommandsAreOnlyChatAndOneVoteKicksNobody) {
    enter();
    const std::vector<std::string> commands{"kick Ann", "/ban Ann", "drain"};
    for (const std::string& command : commands) liar.say(Say{command});
    for (int vote = 0; vote < 3; ++vote) liar.say(VoteKick{ann->session.welcome().value_or(Welcome{}).you});
    liar.say(VoteKick{0});
    liar.say(Login{"admin"});
    net.run(1);
    ASSERT_EQ(ann->chat.lines().size(), 6U);
    for (std::size_t line = 0; line < commands.size(); ++line)
        EXPECT_EQ(ann->chat.lines()[line].message,
                  (ChatLine{liar.last<Welcome>()->you, "Liar", commands[line]}));
    EXPECT_EQ(ann->chat_texts().back(), "1 of 2 votes to kick Ann");
    EXPECT_FALSE(net.lobby.status().draining);
    expect_ann_unharmed();
}

TEST_F(LyingClient, AFloodOfFetchesEndsOnlyItsOwnLink) {
    enter();
    for (int fetch = 0; fetch < 1000; ++fetch) liar.say(Fetch{liar.last<Welcome>()->manifest.digest});
    net.run(1);
    EXPECT_FALSE(liar.connected());
    EXPECT_THAT(in_english(liar.last<Refusal>()->reason), testing::HasSubstr("too many files"));
    expect_ann_unharmed();
}

TEST_F(LyingClient, AnyMessagesInAnyOrderHarmNobody) {
    enter();
    RandomMessages messages(1);
    Random random;
    const KeyPair identity = KeyPair::random();
    for (int link = 0; link < 40; ++link) {
        MockClient babbler(net.network.connect({}, net.now), SecureTransport::End::client, identity);
        for (int tick = 0; tick < 40; ++tick) {
            babbler.update(net.now);
            if (tick == 4) babbler.say(Login{});
            if (tick == 6 && link % 4 > 0) babbler.say(Join{.request = {.room = "football-1"}});
            const auto any = messages.one_of_each_client_message();
            if (tick > 6 || link % 4 == 0) babbler.say(any[random.next() % any.size()]);
            InputPacket inputs = messages.input_packet();
            if (const auto* room = babbler.last<EnterRoom>())
                std::tie(inputs.epoch, inputs.seat_count) = std::pair(room->epoch, room->seats.size());
            babbler.say(inputs);
            net.tick();
        }
        if (random.chance(50)) babbler.hang_up();
    }
    EXPECT_GT(net.lobby.status().counters.refusals, 20);
    expect_ann_unharmed();
}

}  // namespace kickabout
