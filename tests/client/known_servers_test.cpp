#include "client/session/known_servers.hpp"

#include <gmock/gmock.h>

#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {

using KnownServersFile = ContentFolder;

TEST_F(KnownServersFile, RemembersEachHostAndPortThroughAWindowsEditor) {
    const PublicKey first = KeyPair::random().public_key, second = KeyPair::random().public_key;
    write("known", "\xef\xbb\xbfhome:7760 " + key_to_text(first) + "\r\n\r\n");
    KnownServers(root / "known").trust({"home", 7761}, second);
    const KnownServers known(root / "known");
    EXPECT_EQ(known.key_of({"Home"}), first);
    EXPECT_EQ(known.key_of({"home", 7761}), second);
    EXPECT_FALSE(known.key_of({"away"}));
}

TEST_F(KnownServersFile, AKeyTypedWithNoPortIsForTheUsualOne) {
    const PublicKey key = KeyPair::random().public_key;
    EXPECT_EQ(KnownServers(write("known", "home " + key_to_text(key))).key_of({"home"}), key);
    EXPECT_THROW(KnownServers(write("known", "home:port " + key_to_text(key))).key_of({"home"}),
                 std::runtime_error);
}

TEST_F(KnownServersFile, ADamagedLineIsNamedAndKept) {
    write("known", "\nhome:7760 12ab\n");
    EXPECT_THAT([&] { KnownServers(root / "known").trust({"away"}, {}); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("known:2")));
    EXPECT_EQ(file_size(root / "known"), 16U);
}

}  // namespace kickabout
