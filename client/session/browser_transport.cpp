#include "client/session/browser_transport.hpp"

#include <utility>

namespace kickabout {

void BrowserTransport::receive(Time now, const Handler& handle) {
    now_ = now;
    if (!ended_ && handle_["opened"].as<bool>() && !std::exchange(opened_, true))
        handle({.kind = TransportEvent::Kind::connected, .at = now});
    while (!ended_) {
        const page::Value next = handle_.call<page::Value>("next");
        if (next.isUndefined()) break;
        frame_.resize(page::length_of(next["bytes"]));
        page::copy(next["bytes"], frame_);
        const Time at = std::min(now, Clock::now() - from_ms(next["ageMs"].as<double>()));
        const std::optional<WebLink::Message> message = next["byChannel"].as<bool>()
                                                            ? link_.read_from_channel(frame_, at)
                                                            : link_.read_from_socket(frame_, at);
        if (message) handle({.channel = message->channel, .bytes = message->bytes, .at = at});
    }
    if (opened_ && handle_["closed"].as<bool>() && !std::exchange(ended_, true))
        handle({.kind = TransportEvent::Kind::disconnected});
}

void BrowserTransport::drop(PeerId peer) {
    close(peer);
    ended_ = true;
}

}  // namespace kickabout
