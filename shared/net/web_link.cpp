#include "shared/net/web_link.hpp"

namespace kickabout {
namespace {

// No sealed message is so short.
constexpr std::array<std::uint8_t, 1> channel_probe{};
constexpr Duration probe_interval = std::chrono::milliseconds(100);
constexpr int max_unreported_states = 8;

}  // namespace

LinkKind WebLink::kind(Time now) const {
    return channel_is_quiet(now) || now < socket_wanted_until_ ? LinkKind::websocket : LinkKind::webrtc;
}

void WebLink::send(Channel channel, Frame bytes, Time now) {
    if (channel == Channel::control) return write(Tag::control, bytes);
    if (kind(now) == LinkKind::webrtc) return sockets_.write_to_channel(bytes);

    if (now >= next_probe_) {
        next_probe_ = now + probe_interval;
        sockets_.write_to_channel(channel_probe);
    }
    if (static_cast<std::uint8_t>(sent_ - acknowledged_) >= max_unacknowledged_states) return;
    ++sent_;
    // Saying so brings the other end over too, when only one direction has failed.
    write(channel_is_quiet(now) ? Tag::state_while_quiet : Tag::state, bytes);
}

void WebLink::write(Tag tag, Frame bytes) {
    reported_ = received_;
    frame_ = {static_cast<std::uint8_t>(tag), reported_};
    frame_.insert(frame_.end(), bytes.begin(), bytes.end());
    sockets_.write_to_socket(frame_);
}

std::optional<WebLink::Message> WebLink::read_from_socket(Frame frame, Time now) {
    if (frame.size() < header_bytes) return std::nullopt;
    const auto tag = static_cast<Tag>(frame[0]);
    acknowledged_ = frame[1];
    if (tag == Tag::control) return Message{Channel::control, frame.subspan(header_bytes)};
    if (tag != Tag::state && tag != Tag::state_while_quiet) return std::nullopt;

    socket_wanted_until_ = tag == Tag::state_while_quiet ? now + quiet_after : Time{};
    if (static_cast<std::uint8_t>(++received_ - reported_) >= max_unreported_states)
        write(Tag::acknowledgement, {});
    return Message{Channel::state, frame.subspan(header_bytes)};
}

std::optional<WebLink::Message> WebLink::read_from_channel(Frame frame, Time now) {
    channel_live_until_ = now + quiet_after;
    if (frame.size() <= channel_probe.size()) return std::nullopt;
    return Message{Channel::state, frame};
}

}  // namespace kickabout
