#include <gmock/gmock.h>

#include "shared/protocol/codec.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {
namespace {

using testing::HasSubstr;

const IpAddress router = *IpAddress::parse("10.0.0.1"), neighbour = *IpAddress::parse("10.0.0.2");

SessionSettings with_password(const std::string& password) {
    SessionSettings settings = player("Ann");
    settings.password = password;
    return settings;
}

}  // namespace

TEST(Admission, ThirtyTwoFriendsBehindOneRouterJoinAtOnceAndLoopbackHasNoLimit) {
    TestNetwork net({.password = "olé"});
    for (int index = 0; index < 33; ++index) {
        net.join_with(with_password("olé"), {}, router);
        net.join_with(with_password("olé"));
    }
    net.run(1);
    EXPECT_EQ(net.lobby.players(), 65);
    const auto failed =
        std::ranges::find_if(net.clients, [](const TestClient& client) { return client.session.ended(); });
    EXPECT_THAT(failed->failure(), HasSubstr("--max-per-address"));
}

TEST(Admission, GuessesAreLimitedForEachAddress) {
    TestNetwork net({.password = "olé"});
    for (int guess = 0; guess < 40; ++guess) net.join_with(with_password(std::to_string(guess)), {}, router);
    net.run(1);
    EXPECT_EQ(net.clients.back().session.failure().cause, Failure::Cause::password);
    TestClient &lucky = net.join_with(with_password("olé"), {}, router),
               &other = net.join_with(with_password("olé"), {}, neighbour);
    net.run(10);
    EXPECT_THAT(lucky.failure(), HasSubstr("too many wrong passwords"));
    EXPECT_TRUE(other.session.replica());
    TestClient& later = net.join_with(with_password("olé"), {}, router);
    net.run(1);
    EXPECT_TRUE(later.session.replica());
}

TEST(Admission, AnOverloadedServerRefusesNewcomersButNotThoseWhoReturn) {
    TestNetwork net;
    TestClient& playing = net.join(football);
    net.after_server_tick = [&] { net.lobby.note_work(tick_length); };
    net.run(5);
    TestClient& refused = net.join(football);
    playing.link->close(0);
    net.run(2);
    EXPECT_THAT(refused.failure(), HasSubstr("too busy"));
    EXPECT_EQ(playing.session.stats().reconnects, 1);
    net.after_server_tick = [&] { net.lobby.note_work(tick_length / 2); };
    net.run(2);
    TestClient& admitted = net.join(football);
    net.run(1);
    EXPECT_TRUE(admitted.session.replica());
}

TEST(Admission, OnAFullServerTheLongestIdleMakesWayAndNobodyElse) {
    TestNetwork net({.password = "olé", .max_players = 3, .idle_seconds = 5});
    const auto join = [&](const RoomRequest& request, const std::string& password = "olé") -> TestClient& {
        SessionSettings settings = with_password(password);
        settings.join.request = request;
        TestClient& client = net.join_with(settings);
        net.run(1);
        return client;
    };
    TestClient &busy = join(football), &first = join({});
    first.keys = Input{};
    TestClient& second = join({});
    second.keys = Input{};
    EXPECT_THAT(join(football).failure(), HasSubstr("full"));
    net.run(6);
    join(football, "a guess");
    EXPECT_FALSE(first.session.ended());

    EXPECT_TRUE(join(football).session.replica());
    EXPECT_THAT(first.failure(), HasSubstr("idle on a full server"));
    second.type("still here");
    EXPECT_THAT(join(football).failure(), HasSubstr("the server is full"));
    EXPECT_FALSE(second.session.ended() || busy.session.ended());
}

TEST(Admission, RoomHoppingIsLimited) {
    TestNetwork net;
    TestClient& client = net.join({});
    net.run(1);
    for (int hop = 0; hop < 100; ++hop) client.session.change_room({.room = std::to_string(hop)});
    net.run(1);
    EXPECT_EQ(client.replica().room().room, "29");
    EXPECT_THAT(client.refusals.back(), HasSubstr("too many requests"));
    for (int request = 0; request < 100; ++request) client.session.ask(ListRooms{});
    net.run(1);
    EXPECT_THAT(client.failure(), HasSubstr("too many requests"));
}

TEST(Admission, ABanCoversKeyAndAddressUntilItExpires) {
    TestNetwork net;
    const SessionSettings pest = player("Pest");
    TestClient& present = net.join_with(pest, {}, router);
    net.run(1);
    net.lobby.league().set_bans({{pest.identity.public_key, HostId::parse("10.0.0.1"), "rude",
                                  net.wall_time() + std::chrono::seconds(5)}});
    TestClient &new_address = net.join_with(pest, {}, neighbour),
               &new_key = net.join_with(player("Pest"), {}, router);
    net.run(5);
    for (const TestClient* client : {&present, &new_address, &new_key})
        EXPECT_THAT(client->failure(), HasSubstr("banned from this server for 1 more min: rude"));
    TestClient& forgiven = net.join_with(pest, {}, router);
    net.run(1);
    EXPECT_TRUE(forgiven.session.replica());
}

TEST(Admission, ABanLetsInThoseWhomItSparesButNeverItsOwnKey) {
    TestNetwork net;
    const SessionSettings pest = player("Pest"), sister = player("Sister");
    TestClient& present = net.join_with(sister, {}, router);
    net.run(1);
    net.lobby.league().set_bans(
        {{.key = pest.identity.public_key, .host = router.host(), .spares = [&](const PublicKey& key) {
              return key == pest.identity.public_key || key == sister.identity.public_key;
          }}});
    TestClient &banned = net.join_with(pest, {}, router),
               &stranger = net.join_with(player("Pest"), {}, router);
    net.run(1);
    EXPECT_FALSE(present.session.ended());
    EXPECT_TRUE(banned.session.ended() && stranger.session.ended());
}

TEST(Admission, APlayersBanShutsNoTunnelButIsNotEscapedByClaimingToBeAProxy) {
    const LobbySettings settings;
    Admission admission(settings);
    const HostId loopback = IpAddress::loopback().host();
    admission.set_bans({{PublicKey{1}, loopback}, {PublicKey{2}, router.host()}});
    EXPECT_NO_THROW(admission.check_bans({9}, {.host = loopback, .is_proxy = true}));
    EXPECT_THROW(admission.check_bans({9}, {.host = router.host(), .is_proxy = true}), Refused);
    admission.set_bans({{.host = loopback}});
    EXPECT_THROW(admission.check_bans({9}, {.host = loopback, .is_proxy = true}), Refused);
}

TEST(Admission, WhoeverCameInWhileTheClockWasAheadIsSentOutWhenItIsPutBack) {
    TestNetwork net;
    net.lobby.league().set_bans({{.host = router.host(), .until = net.wall_time() + std::chrono::hours(1)}});
    net.wall_clock_offset = std::chrono::days(400);
    TestClient& pest = net.join_with(player("Pest"), {}, router);
    net.run(1);
    EXPECT_TRUE(pest.session.replica());
    net.wall_clock_offset = {};
    net.run(1);
    EXPECT_THAT(pest.failure(), HasSubstr("banned"));
}

TEST(Admission, AChangedKeyIsAskedAboutOrToldEvenWithNoPassword) {
    TestNetwork net;
    SessionSettings settings = player("Ann");
    settings.trusted_key = KeyPair::random().public_key;
    TestClient& told = net.join_with(settings);
    settings.asks_about_new_key = true;
    TestClient& asked = net.join_with(settings);
    net.run(1);
    EXPECT_THAT(told.chat_texts(), testing::Contains(HasSubstr("key has changed")));
    EXPECT_EQ(asked.session.failure().cause, Failure::Cause::changed_key);
    EXPECT_EQ(net.lobby.status().counters.joins, 1);
}

TEST(Admission, ACommandThatFillsTheChatBoxIsNotRunInPart) {
    TestNetwork net;
    TestClient& ann = net.join(football);
    net.run(1);
    ann.type("/watch" + std::string(max_chat_characters, ' ') + "later");
    ann.type("/join " + std::string(max_id_characters + 1, 'x'));
    net.run(1);
    EXPECT_THAT(ann.chat_texts(), testing::ElementsAre(HasSubstr("too long"), HasSubstr("at most 64")));
    EXPECT_EQ(ann.seats().size(), 1);
    EXPECT_EQ(ann.replica().room().room, "football-1");
}

TEST(Admission, NoPasswordGoesToAServerWhoseKeyHasChanged) {
    TestNetwork net({.password = "olé"});
    SessionSettings settings = with_password("olé");
    settings.trusted_key = KeyPair::random().public_key;
    TestClient& wary = net.join_with(settings);
    net.run(1);
    EXPECT_EQ(wary.session.failure().cause, Failure::Cause::changed_key);
    EXPECT_EQ(net.lobby.status().counters.joins, 0);
    settings.trusted_key = wary.session.server_key();
    EXPECT_EQ(settings.trusted_key, net.server_identity.public_key);
    TestClient& trusting = net.join_with(settings);
    net.run(1);
    EXPECT_TRUE(trusting.session.replica());
}

TEST(Admission, UnfinishedHandshakesKeepNobodyOutAndAreCleared) {
    TestNetwork net;
    for (int index = 0; index < 1000; ++index)
        net.network.connect({}, net.now)->send(0, Channel::control, encoded(Hello{}));
    TestClient& client = net.join(football);
    net.run(2);
    EXPECT_TRUE(client.session.replica());
    client.session.leave();
    net.run(to_seconds(SecureTransport::unsettled_limit));
    EXPECT_TRUE(net.lobby.asleep());
}

TEST(Admission, NoReplayedOrAlteredPayloadIsAccepted) {
    TestNetwork net;
    TestClient& client = net.join(football);
    net.run(1);
    int forged = 0;
    client.outgoing = [&](Channel channel, const Bytes& bytes) {
        if (channel == Channel::control) return std::vector<Bytes>{bytes};
        Bytes altered = bytes;
        altered[forged / 2 % altered.size()] ^= 1 << forged % 7;
        forged += 2;
        return std::vector{altered, bytes, bytes};
    };
    net.run(5);
    client.outgoing = {};
    net.tick();
    EXPECT_EQ(net.lobby.status().counters.rejected_messages, forged);
    EXPECT_EQ(client.session.stats().late_inputs, 0);
}

}  // namespace kickabout
