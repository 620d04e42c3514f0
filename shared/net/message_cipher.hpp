#pragma once

#include "shared/net/noise.hpp"
#include "shared/net/transport.hpp"

namespace kickabout {

// Encrypts one connection's messages, and accepts each of the other end's once only.
class MessageCipher {
public:
    explicit MessageCipher(const noise::Ciphers& ciphers) : ciphers_(ciphers) {}

    // Both replace the contents of `out`.
    void seal(Channel channel, noise::View plain, noise::Buffer& out);
    [[nodiscard]] bool open(Channel channel, noise::View sealed, noise::Buffer& out);

private:
    bool open_state(noise::View sealed, noise::Buffer& out);

    noise::Ciphers ciphers_;
    // Control messages come in order, so their nonces are never sent. State messages count from the middle of
    // the same range, and carry the low 16 bits, which wrap early so that a fault there can't hide.
    static constexpr std::uint64_t first_state_nonce = (std::uint64_t{1} << 63) + 0xffc0;
    std::uint64_t control_sent_ = 0, control_received_ = 0;
    std::uint64_t state_sent_ = first_state_nonce, newest_state_ = first_state_nonce;
    std::uint64_t states_seen_ = ~std::uint64_t{0};  // Bit N stands for the Nth message before the newest.
};

}  // namespace kickabout
