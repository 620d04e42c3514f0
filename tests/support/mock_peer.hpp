#pragma once

#include "shared/net/secure_transport.hpp"
#include "shared/protocol/codec.hpp"

namespace kickabout {

// One end of an encrypted link, that keeps it alive and otherwise says only what a test tells it to.
template <class Heard, class HeardOnState>
class MockPeer {
public:
    MockPeer(std::unique_ptr<Transport> link, SecureTransport::End end, const KeyPair& identity)
        : link_(std::move(link)), transport_(*link_, end, identity) {}

    void update(Time now) {
        transport_.receive(now, [this](const TransportEvent& event) { handle(event); });
        transport_.flush();
    }

    template <class Message>
    void say(const Message& message) {
        const bool is_state = std::is_same_v<Message, Snapshot> || std::is_same_v<Message, InputPacket>;
        if (peer_) transport_.send(*peer_, is_state ? Channel::state : Channel::control, encoded(message));
    }

    void hang_up() {
        if (const auto peer = std::exchange(peer_, std::nullopt)) transport_.close(*peer);
    }

    bool connected() const { return peer_.has_value(); }

    // The newest of that kind, or null.
    template <class Message>
    const Message* last() const {
        const auto is_one = [](const Heard& message) { return std::holds_alternative<Message>(message); };
        const auto found = std::find_if(heard.rbegin(), heard.rend(), is_one);
        return found == heard.rend() ? nullptr : &std::get<Message>(*found);
    }

    std::vector<Heard> heard;
    std::vector<HeardOnState> heard_on_state;

private:
    void handle(const TransportEvent& event) {
        if (event.kind == TransportEvent::Kind::connected) {
            transport_.settle(*(peer_ = event.peer));
        } else if (event.kind == TransportEvent::Kind::disconnected) {
            if (peer_ == event.peer) peer_.reset();
        } else if (!(event.channel == Channel::state ? decode(event.bytes, heard_on_state.emplace_back())
                                                     : decode(event.bytes, heard.emplace_back()))) {
            throw std::logic_error("the real end sent a message that can't be read");
        }
    }

    std::unique_ptr<Transport> link_;
    SecureTransport transport_;
    std::optional<PeerId> peer_;
};

using MockClient = MockPeer<ServerMessage, Snapshot>;
using MockServer = MockPeer<ClientMessage, InputPacket>;

}  // namespace kickabout
