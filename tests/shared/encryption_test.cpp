#include <gmock/gmock.h>

#include <future>

#include "shared/content/published_art.hpp"
#include "shared/net/connect_gate.hpp"
#include "shared/net/message_cipher.hpp"
#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

KeyPair key_of_all(std::uint8_t byte) {
    SecretKey secret;
    secret.fill(byte);
    return KeyPair::of(secret);
}

}  // namespace

class Noise : public testing::Test {
protected:
    Bytes prologue{0, 1, 0};
    noise::Handshake client{true, key_of_all(1), prologue, key_of_all(2)},
        server{false, key_of_all(3), prologue, key_of_all(4)};
};

// The expected bytes are what dissononce, an independent implementation, gives for these keys.
TEST_F(Noise, MatchesAnotherImplementation) {
    const Bytes first = client.write();
    EXPECT_EQ(to_hex(first), "ce8d3ad1ccb633ec7b70c17814a5c76ecd029685050d344745ba05870e587d59");
    ASSERT_TRUE(server.read(first));
    const Bytes second = server.write();
    EXPECT_EQ(
        to_hex(second),
        "ac01b2209e86354fb853237b5de0f4fab13c7fcbf433a61c019369617fecf10bb719b14d19eaf5ca91c89748c5ce8668"
        "e6864f05ee2367682b3e0c2fd086f0b46133621b6c23bf210d0878f933a5cd9cd1fb2b2bd771cb187fbd9e247afad569");
    ASSERT_TRUE(client.read(second));
    const Bytes third = client.write();
    EXPECT_EQ(to_hex(third),
              "539a5cf3ae8a0a9134b32bfa775a1522db3558a1351ed4101989b8b88aa6a6f0"
              "a42430439af38f2837c3551b747b4c8d6b9081c4930aa20db175d89fcebc465f");
    ASSERT_TRUE(server.read(third));
    EXPECT_EQ(server.remote_key(), key_of_all(1).public_key);
    EXPECT_EQ(client.remote_key(), key_of_all(3).public_key);

    Bytes up, down;
    client.split().sending.seal(0, Bytes{7}, up);
    server.split().sending.seal(1, Bytes{7}, down);
    EXPECT_EQ(to_hex(up), "9a155badf1d3e84f3ab65940454f6d56fa");
    EXPECT_EQ(to_hex(down), "dbb11dcca0587f85d091d42d812c393bff");
}

TEST_F(Noise, AnyAlteredByteOrAZeroKeyFailsTheHandshake) {
    ASSERT_TRUE(server.read(client.write()));
    const Bytes reply = server.write();
    for (std::size_t index = 0; index < reply.size(); ++index) {
        Bytes altered = reply;
        altered[index] ^= 1;
        EXPECT_FALSE(noise::Handshake(client).read(altered)) << index;
    }
    EXPECT_FALSE(client.read(Bytes(reply.size())));
}

TEST(MessageCipher, AcceptsReorderingButNoRepeatAndNoOtherChannelPastTheCountersWrap) {
    const noise::Cipher one{{1}}, two{{2}};
    MessageCipher sender({one, two}), receiver({two, one});
    Bytes early, late, first, plain;
    for (int round = 0; round < 33'000; ++round) {
        sender.seal(Channel::state, Bytes{1}, early);
        sender.seal(Channel::state, Bytes{2}, late);
        if (round == 0) first = early;
        ASSERT_TRUE(receiver.open(Channel::state, late, plain) &&
                    receiver.open(Channel::state, early, plain));
        ASSERT_FALSE(receiver.open(Channel::state, late, plain) ||
                     receiver.open(Channel::state, early, plain));
        ASSERT_FALSE(receiver.open(Channel::state, first, plain));
    }
    sender.seal(Channel::control, Bytes{3}, late);
    EXPECT_FALSE(receiver.open(Channel::state, late, plain));
    EXPECT_FALSE(sender.open(Channel::control, late, plain));
    EXPECT_TRUE(receiver.open(Channel::control, late, plain));
    EXPECT_FALSE(receiver.open(Channel::control, late, plain));
}

TEST(ConnectGate, ACookieProvesOneAddressForAWhile) {
    const ConnectGate gate;
    const Time now{std::chrono::hours(1)};
    const Address one = resolve({"2001:db8::1", 2}), other = resolve({"2001:db8::3", 2});
    const std::uint32_t cookie = gate.cookie_for(one, now);
    EXPECT_TRUE(gate.is_proof(cookie, one, now + std::chrono::seconds(15)));
    EXPECT_FALSE(gate.is_proof(cookie, one, now + std::chrono::seconds(30)));
    EXPECT_FALSE(gate.is_proof(cookie, other, now));
    EXPECT_FALSE(ConnectGate().is_proof(cookie, one, now));
}

using KeyFile = ContentFolder;

TEST_F(KeyFile, IsTheSameForCopiesOfTheGameThatStartTogether) {
    for (int round = 0; round < 50; ++round) {
        const auto load = [&] { return KeyPair::load_or_create(root / std::to_string(round)).public_key; };
        std::future<PublicKey> other = std::async(std::launch::async, load);
        const PublicKey own = load();
        ASSERT_EQ(own, other.get());
        ASSERT_EQ(own, load());
    }
}

TEST_F(KeyFile, IsMadeOnceForItsOwnerAndNeverReplaced) {
    namespace fs = std::filesystem;
    EXPECT_EQ(KeyPair::load_or_create(root / "key").public_key,
              KeyPair::load_or_create(root / "key").public_key);
    EXPECT_EQ(fs::status(root / "key").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    for (const auto& [text, complaint] :
         {std::pair("torn", "cannot read"), {"kickabout-secret-key 2", "newer release"}}) {
        write("key", text);
        EXPECT_THAT([&] { KeyPair::load_or_create(root / "key"); },
                    testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(complaint)));
        EXPECT_EQ(fs::file_size(root / "key"), std::strlen(text));
    }
}

}  // namespace kickabout
