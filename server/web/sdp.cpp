#include "server/web/sdp.hpp"

#include <fmt/format.h>

namespace kickabout {

std::optional<std::string> answer_to(std::string_view offer, const RtcAnswer& answer) {
    constexpr std::string_view mid_line = "\na=mid:";
    const std::size_t start = offer.find(mid_line);
    if (start == std::string_view::npos || offer.find(" webrtc-datachannel") == std::string_view::npos)
        return std::nullopt;
    std::string_view mid = offer.substr(start + mid_line.size(), 32);
    mid = mid.substr(0, mid.find_first_of("\r\n"));

    std::string sdp = fmt::format(
        "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=ice-lite\r\na=group:BUNDLE {0}\r\n"
        "m=application {1} UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:{0}\r\n"
        "a=ice-ufrag:{2}\r\na=ice-pwd:{3}\r\na=fingerprint:sha-256 "
        "{4}\r\na=setup:passive\r\na=sctp-port:{5}\r\n",
        mid, answer.port, answer.user, answer.password, answer.fingerprint, sctp_port);
    // The page adds one above these: the address that it came from.
    int number = 0;
    for (const Address& address : answer.candidates) {
        ++number;
        sdp += fmt::format("a=candidate:{} 1 udp {} {} {} typ host\r\n", number, 2130706431 - 256 * number,
                           address.host.text(), address.port);
    }
    return sdp;
}

}  // namespace kickabout
