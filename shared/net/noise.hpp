#pragma once

#include <vector>

#include "shared/net/keys.hpp"

// Noise_XX_25519_ChaChaPoly_SHA256, from revision 34 of the Noise Protocol Framework, with empty payloads.
namespace kickabout::noise {

using Buffer = std::vector<std::uint8_t>;
using View = std::span<const std::uint8_t>;
using Hash = std::array<std::uint8_t, 32>;

constexpr std::size_t tag_bytes = 16;

// One direction's key. A nonce must never seal two messages.
struct Cipher {
    Hash key{};

    // Both append to `out`.
    void seal(std::uint64_t nonce, View plain, Buffer& out, View associated = {}) const;
    [[nodiscard]] bool open(std::uint64_t nonce, View sealed, Buffer& out, View associated = {}) const;
};

struct Ciphers {
    Cipher sending, receiving;
};

//   -> e
//   <- e, ee, s, es
//   -> s, se
class Handshake {
public:
    Handshake(bool initiator, const KeyPair& identity, View prologue,
              const KeyPair& ephemeral = KeyPair::random());

    // Call these in turn. After a failed `read` the handshake is of no further use.
    Buffer write();
    [[nodiscard]] bool read(View message);

    bool done() const { return messages_ == 3; }
    // Call these only once the handshake is done.
    const PublicKey& remote_key() const { return remote_static_; }
    Ciphers split() const;

private:
    void mix_hash(View data);
    bool mix_agreement(const KeyPair& own, const PublicKey& theirs);
    void encrypt_and_hash(View plain, Buffer& out);
    bool decrypt_and_hash(View sealed, Buffer& out);
    void write_ephemeral(Buffer& out);
    bool read_static(View sealed);

    bool initiator_;
    KeyPair identity_, ephemeral_;
    PublicKey remote_static_{}, remote_ephemeral_{};
    Hash hash_{}, chaining_key_{};
    std::optional<Cipher> cipher_;
    std::uint64_t nonce_ = 0;
    int messages_ = 0;
};

}  // namespace kickabout::noise
