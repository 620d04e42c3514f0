#include "shared/net/message_cipher.hpp"

namespace kickabout {

void MessageCipher::seal(Channel channel, noise::View plain, noise::Buffer& out) {
    out.clear();
    if (channel == Channel::control) return ciphers_.sending.seal(control_sent_++, plain, out);
    out.push_back(++state_sent_);
    out.push_back(state_sent_ >> 8);
    ciphers_.sending.seal(state_sent_, plain, out);
}

bool MessageCipher::open(Channel channel, noise::View sealed, noise::Buffer& out) {
    out.clear();
    if (channel == Channel::state) return open_state(sealed, out);
    if (!ciphers_.receiving.open(control_received_, sealed, out)) return false;
    ++control_received_;
    return true;
}

bool MessageCipher::open_state(noise::View sealed, noise::Buffer& out) {
    constexpr int window = 64;
    if (sealed.size() < 2) return false;
    const int ahead = static_cast<std::int16_t>((sealed[0] | sealed[1] << 8) - newest_state_);
    if (ahead <= -window || (ahead <= 0 && (states_seen_ >> -ahead & 1) != 0)) return false;
    if (!ciphers_.receiving.open(newest_state_ + ahead, sealed.subspan(2), out)) return false;
    if (ahead > 0) {
        states_seen_ = ahead < window ? states_seen_ << ahead : 0;
        newest_state_ += ahead;
    }
    states_seen_ |= std::uint64_t{1} << std::max(0, -ahead);
    return true;
}

}  // namespace kickabout
