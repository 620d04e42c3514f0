#include <gmock/gmock.h>

#include <thread>

#include "shared/net/enet_transport.hpp"
#include "shared/net/server_link.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

IpAddress ip(const std::string& text) {
    return resolve({text}).host;
}

}  // namespace

TEST(Address, ReadsWhatPeopleType) {
    EXPECT_EQ(parse_host_and_port("example.org").port, 7760);
    EXPECT_EQ(parse_host_and_port(" 10.0.0.7:99\n").host, "10.0.0.7");
    EXPECT_EQ(resolve(parse_host_and_port("localhost:99")).to_string(), "127.0.0.1:99");
    for (const char* bad : {"", ":7", "a:", "a:0", "a:65536", "a:7x", "300.1.1.1", "1.2.3", "udp://a", "a b",
                            "[::1", "[::1]x", "[::1]:", "[]", "1::2::3", "a:1:2", "ann@a"}) {
        EXPECT_THROW(parse_host_and_port(bad), UsageError) << bad;
    }
}

TEST(Address, ReadsAndWritesIpv6) {
    EXPECT_EQ(parse_host_and_port("[::1]:99").to_string(), "[::1]:99");
    EXPECT_EQ(parse_host_and_port("[2001:db8::7]").to_string(), "[2001:db8::7]:7760");
    EXPECT_EQ(parse_host_and_port("2001:db8::7:99").to_string(), "[2001:db8::7:99]:7760");
    EXPECT_EQ(parse_host_and_port("[fe80::1%lo]:99").host, "fe80::1%lo");
    EXPECT_EQ(resolve(parse_host_and_port("[::ffff:10.0.0.7]:99")).to_string(), "10.0.0.7:99");
}

TEST(Address, AnIpv6HouseholdIsASlash64) {
    EXPECT_EQ(ip("2001:db8:1:2::7").host(), ip("2001:db8:1:2:aaaa::8").host());
    EXPECT_NE(ip("2001:db8:1:2::7").host(), ip("2001:db8:1:3::7").host());
    EXPECT_NE(ip("10.0.0.7").host(), ip("10.0.0.8").host());
}

TEST(Address, KnowsWhatTheInternetDoesNotRoute) {
    for (const char* text :
         {"10.1.2.3", "100.127.0.1", "172.31.0.1", "192.168.0.1", "127.0.0.2", "::1", "fd00::1", "fe80::1"})
        EXPECT_TRUE(ip(text).is_private()) << text;
    for (const char* text : {"100.128.0.1", "172.32.0.1", "11.0.0.1", "2001:db8::1", "a00::1"})
        EXPECT_FALSE(ip(text).is_private()) << text;
}

TEST(ServerLink, ReadsWhatPeoplePaste) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"kickabout://den.example:7801/Cup", "den.example:7801 Cup"},
        {"KICKABOUT://den.example", "den.example:7760 "},
        {"kickabout://[::1]:7801/Zo%C3%AB%27s%20room/", "[::1]:7801 Zoë's room"},
        {"kickabout://den.example/100%", "den.example:7760 100%"},
        {"kickabout://den.example/Cup?from=chat#top", "den.example:7760 Cup"},
        {"\u00a0 10.0.0.7 : 99/ \r\n", "10.0.0.7:99 "},
        {"udp://10.0.0.7:99/", "10.0.0.7:99 "},
        {"http://10.0.0.7:7801/", "10.0.0.7:7801 "},
        {"http://10.0.0.7:7780/?room=Moon%20cup&name=Ann", "10.0.0.7:7760 Moon cup"},
        {"https://den.example/kickabout/", "den.example:7760 "}};
    for (const auto& [text, wanted] : cases) {
        const ServerLink link = ServerLink::parse(text);
        EXPECT_EQ(link.server.to_string() + " " + link.room, wanted) << text;
    }
    for (const char* bad : {"kickabout://", "kickabout:///Cup", "kickabout://a/%0A", "kickabout://a/%FF"})
        EXPECT_THROW(ServerLink::parse(bad), UsageError) << bad;
}

TEST(ServerLink, AnyRoomSurvivesTheTrip) {
    for (const char* room : {"", "a/b/", "50% ?#&", "東京-", "--password"})
        EXPECT_EQ(ServerLink::parse(ServerLink{{"::1", 99}, room}.to_string()).room, room);
}

TEST(Ipv6Bridge, PastItsLimitForgetsTheLongestSilent) {
    if (!has_ipv6()) GTEST_SKIP() << "this machine has no IPv6";
    const UdpSocket enet(Address::loopback());
    Ipv6Bridge bridge({ip("::1")}, {}, enet.address(), 2);
    const auto call_from = [&](std::uint16_t port) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return bridge.alias_for({ip("::1"), port}).value_or(Address{});
    };
    const Address first = call_from(1), second = call_from(2);
    EXPECT_EQ(call_from(1), first);
    const Address third = call_from(3);
    EXPECT_EQ(bridge.remote_behind(first), (Address{ip("::1"), 1}));
    EXPECT_EQ(bridge.remote_behind(third), (Address{ip("::1"), 3}));
    EXPECT_NE(bridge.remote_behind(second), (Address{ip("::1"), 2}));
}

TEST(Ipv6Bridge, FindsItsCountAgainAfterADatagramIsLostOrLate) {
    if (!has_ipv6()) GTEST_SKIP() << "this machine has no IPv6";
    const UdpSocket enet(Address::loopback()), remote({ip("::1")});
    Ipv6Bridge bridge({ip("::1")}, {}, enet.address(), 2);
    const Address alias = bridge.alias_for(remote.address()).value_or(Address{});
    std::array<std::uint8_t, 1> byte{};
    const auto arrives = [&] {
        remote.wait(std::chrono::milliseconds(100));
        return remote.receive(byte).has_value();
    };
    const Time now = Clock::now();
    bridge.carry_out(1, now);
    enet.send(alias, byte);
    bridge.carry_out(1, now);
    EXPECT_FALSE(arrives()) << "it is still searching every socket for the one that was lost";
    bridge.carry_out(1, now + std::chrono::seconds(1));
    EXPECT_TRUE(arrives());
    enet.send(alias, byte);
    bridge.carry_out(2, now + std::chrono::seconds(1));
    EXPECT_TRUE(arrives());
}

}  // namespace kickabout
