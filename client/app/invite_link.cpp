#include "client/app/invite_link.hpp"

#include <fmt/core.h>

namespace kickabout {

std::string invite_link(const std::string& server_link, const std::string& room) {
    std::string link = server_link + "?room=";
    for (const char& byte : room) {
        // Chat programs leave punctuation off the end of a link.
        const bool is_plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                              (byte >= '0' && byte <= '9') || (byte == '-' && &byte != &room.back());
        link += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return link;
}

}  // namespace kickabout
