#pragma once

#include <span>
#include <tuple>

#include "shared/protocol/channel.hpp"
#include "shared/protocol/messages.hpp"

namespace kickabout {

struct Packet {
    PersonId to = 0;
    Epoch epoch = 0;  // theirs, as of this packet
    Channel channel = Channel::control;
    Bytes bytes;
};

// Packets in the order of sending. It keeps their memory when cleared, so that a tick allocates nothing.
class Outbox {
public:
    void add(PersonId to, Epoch epoch, Channel channel, const Bytes& bytes) {
        if (count_ == packets_.size()) packets_.emplace_back().bytes.reserve(max_datagram_message_bytes);
        Packet& packet = packets_[count_++];
        std::tie(packet.to, packet.epoch, packet.channel) = std::tie(to, epoch, channel);
        packet.bytes.assign(bytes.begin(), bytes.end());
    }

    std::span<const Packet> packets() const { return std::span(packets_).first(count_); }
    void clear() { count_ = 0; }

private:
    std::vector<Packet> packets_;
    std::size_t count_ = 0;
};

}  // namespace kickabout
