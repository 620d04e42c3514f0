#include "server/http/forwarding.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace kickabout {
namespace {

std::string sender(const std::string& peer, std::string_view header,
                   const std::vector<std::string>& trusted) {
    std::vector<IpRange> ranges(trusted.size());
    std::ranges::transform(trusted, ranges.begin(),
                           [](const std::string& text) { return IpRange::parse(text).value_or(IpRange{}); });
    return sender_of(IpAddress::parse(peer).value_or(IpAddress{}), header, ranges).text();
}

}  // namespace

TEST(Forwarding, CountsOnlyFromATrustedProxy) {
    EXPECT_EQ(sender("127.0.0.1", "192.0.2.7", {}), "127.0.0.1");
    EXPECT_EQ(sender("198.51.100.1", "192.0.2.7", {"127.0.0.1"}), "198.51.100.1");
    EXPECT_EQ(sender("127.0.0.1", "192.0.2.7", {"127.0.0.1"}), "192.0.2.7");
    EXPECT_EQ(sender("127.0.0.1", "192.0.2.7", {"::/0"}), "127.0.0.1");
}

TEST(Forwarding, IgnoresWhatTheVisitorWroteBeforeTheProxy) {
    EXPECT_EQ(sender("127.0.0.1", "127.0.0.1, 203.0.113.9, 192.0.2.7", {"127.0.0.1"}), "192.0.2.7");
    EXPECT_EQ(sender("127.0.0.1", "203.0.113.9,192.0.2.7, 10.200.3.4", {"127.0.0.1", "10.0.0.0/8"}),
              "192.0.2.7");
}

TEST(Forwarding, ReadsTheFormsThatProxiesWrite) {
    for (const auto& [header, expected] :
         std::vector<std::pair<const char*, const char*>>{{"192.0.2.7:4711", "192.0.2.7"},
                                                          {" 192.0.2.7 ", "192.0.2.7"},
                                                          {"::ffff:192.0.2.7", "192.0.2.7"},
                                                          {"[2001:DB8::7]:4711", "2001:db8::7"},
                                                          {"unknown", "127.0.0.1"},
                                                          {"192.0.2.7,", "127.0.0.1"},
                                                          {"", "127.0.0.1"}})
        EXPECT_EQ(sender("127.0.0.1", header, {"127.0.0.1"}), expected) << header;
}

TEST(Forwarding, AnIpv6HouseholdIsOneHostThatABanCanName) {
    const auto host = [](const std::string& text) { return HostId::parse(text).value_or(HostId{}).text(); };
    EXPECT_EQ(host("2001:db8:1:2:aaaa::1"), "2001:db8:1:2::/64");
    EXPECT_EQ(host("2001:db8:1:2::/64"), "2001:db8:1:2::/64");
    EXPECT_EQ(host("192.0.2.7"), "192.0.2.7");
    for (const char* text : {"2001:db8::/32", "10.0.0.0/8", "192.0.2", "192.0.2.7/33", "Ann"})
        EXPECT_EQ(host(text), "") << text;
}

TEST(Forwarding, ASenderIsAProxyUnlessItIsTheFirstHop) {
    const IpAddress sender = IpAddress::parse("192.0.2.7").value_or(IpAddress{});
    EXPECT_FALSE(stands_for_others(sender, "", false));
    EXPECT_FALSE(stands_for_others(sender, "192.0.2.7, 10.0.0.1", true));
    EXPECT_TRUE(stands_for_others(sender, "203.0.113.9", true));
    EXPECT_TRUE(stands_for_others(sender, "203.0.113.9, 192.0.2.7", true));
    EXPECT_TRUE(stands_for_others(sender, "", true));
    EXPECT_TRUE(stands_for_others(IpAddress::loopback(IpFamily::v6), "", false));
}

}  // namespace kickabout
