#include <random>
#include <utility>

#include "client/session/route.hpp"
#include "shared/net/faulty_transport.hpp"
#include "shared/net/web_link.hpp"
#include "shared/system/page.hpp"

namespace kickabout {
namespace {

// A link to the server that the page came from, over the page's WebSocket and data channel.
class BrowserTransport final : public Transport, private WebLink::Sockets {
public:
    BrowserTransport() = default;
    BrowserTransport(const BrowserTransport&) = delete;
    ~BrowserTransport() override { handle_.call<void>("close"); }

    void receive(Time now, const Handler& handle) override;
    void send(PeerId, Channel channel, std::span<const std::uint8_t> bytes) override {
        link_.send(channel, bytes, now_);
    }
    void flush() override {}
    void close(PeerId) override { handle_.call<void>("close"); }
    void drop(PeerId peer) override;
    std::size_t backlog(PeerId) const override { return handle_["backlog"].as<std::size_t>(); }
    PeerAddress address_of(PeerId) const override { return {}; }
    LinkKind kind_of(PeerId) const override { return link_.kind(now_); }

private:
    void write_to_socket(WebLink::Frame frame) override {
        handle_.call<void>("writeToSocket", page::view_of(frame));
    }
    void write_to_channel(WebLink::Frame frame) override {
        handle_.call<void>("writeToChannel", page::view_of(frame));
    }

    page::Value handle_ = page::part("links").call<page::Value>("open");
    WebLink link_{*this};
    bool opened_ = false, ended_ = false;
    Time now_;
    std::vector<std::uint8_t> frame_;  // This is a member so that its memory is reused.
};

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

// This route keeps no key: whoever could pose as the server could change the page too.
class PageRoute final : public Route {
public:
    explicit PageRoute(const LinkFaults& faults) : faults_(faults) {}

    std::shared_ptr<Transport> dial(Time) override {
        return std::make_shared<FaultyTransport>(std::make_unique<BrowserTransport>(), faults_,
                                                 std::random_device{}());
    }

    bool set_faults(const LinkFaults& faults) override {
        faults_ = faults;
        return true;
    }

private:
    LinkFaults faults_;
};

}  // namespace

std::unique_ptr<Route> route_to(const HostAndPort&, const LinkFaults& faults) {
    return std::make_unique<PageRoute>(faults);
}

}  // namespace kickabout
