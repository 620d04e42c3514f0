#pragma once

#include <optional>
#include <vector>

#include "shared/net/transport.hpp"

namespace kickabout {

// One end of a browser's link: chooses between its WebSocket and its data channel, and frames what goes on
// them. Control messages take the socket. State takes the channel for as long as both ends hear from it.
class WebLink {
public:
    using Frame = std::span<const std::uint8_t>;

    static constexpr Duration quiet_after = std::chrono::milliseconds(600);
    // With more than this on their way down the socket, it has fallen behind, and new state is dropped.
    static constexpr int max_unacknowledged_states = 30;
    static constexpr std::size_t header_bytes = 2;

    class Sockets {
    public:
        virtual ~Sockets() = default;
        virtual void write_to_socket(Frame frame) = 0;
        // This may drop the frame, as when the channel is not open.
        virtual void write_to_channel(Frame frame) = 0;
    };

    struct Message {
        Channel channel;
        Frame bytes;
    };

    explicit WebLink(Sockets& sockets) : sockets_(sockets) {}

    void send(Channel channel, Frame bytes, Time now);
    // These give nothing for a frame that is only the link's own business.
    std::optional<Message> read_from_socket(Frame frame, Time now);
    std::optional<Message> read_from_channel(Frame frame, Time now);
    LinkKind kind(Time now) const;

private:
    enum class Tag : std::uint8_t { control, state, state_while_quiet, acknowledgement };

    bool channel_is_quiet(Time now) const { return now >= channel_live_until_; }
    void write(Tag tag, Frame bytes);

    Sockets& sockets_;
    Time channel_live_until_, socket_wanted_until_, next_probe_;
    // These count state messages on the socket, and wrap.
    std::uint8_t sent_ = 0, acknowledged_ = 0, received_ = 0, reported_ = 0;
    std::vector<std::uint8_t> frame_;  // It is a member so that its memory is reused.
};

}  // namespace kickabout
