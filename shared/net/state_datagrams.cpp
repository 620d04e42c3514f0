#include "shared/net/state_datagrams.hpp"

#include <enet/enet.h>

namespace kickabout {
namespace {

// The mark goes where ENet has its flags. This game never compresses, so none of ENet's own datagrams begins
// like this.
constexpr int mark = ENET_PROTOCOL_HEADER_FLAG_COMPRESSED;

int header_of(std::span<const std::uint8_t> datagram) {
    return datagram[0] << 8 | datagram[1];
}

}  // namespace

StateDatagrams::StateDatagrams() {
    // Otherwise a quiet room would still allocate now and then, for its largest message so far.
    bytes_.reserve(header_bytes + max_datagram_message_bytes);
}

std::optional<PeerId> StateDatagrams::slot_of(std::span<const std::uint8_t> datagram) {
    if (datagram.size() < header_bytes || (header_of(datagram) & ~ENET_PROTOCOL_MAXIMUM_PEER_ID) != mark)
        return std::nullopt;
    return header_of(datagram) - mark;
}

void StateDatagrams::add(const Message& message) {
    entries_.push_back({message.remote, bytes_.size(), header_bytes + message.bytes.size()});
    bytes_.push_back((mark + message.slot) >> 8);
    bytes_.push_back(message.slot & 0xff);
    bytes_.insert(bytes_.end(), message.bytes.begin(), message.bytes.end());
}

StateDatagrams::Message StateDatagrams::operator[](std::size_t index) const {
    const std::span datagram = datagram_of(entries_[index]);
    return {static_cast<PeerId>(header_of(datagram) - mark), entries_[index].remote,
            datagram.subspan(header_bytes)};
}

void StateDatagrams::send(SocketHandle socket) {
    thread_local std::vector<Datagram> datagrams;
    datagrams.clear();
    for (const Entry& entry : entries_) datagrams.push_back({entry.remote, datagram_of(entry)});
    send_datagrams(socket, datagrams);
}

void StateDatagrams::clear() {
    entries_.clear();
    bytes_.clear();
}

}  // namespace kickabout
