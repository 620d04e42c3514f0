#pragma once

#include "shared/net/web_link.hpp"
#include "shared/system/page.hpp"

namespace kickabout {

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
    std::vector<std::uint8_t> frame_;  // kept for its memory
};

}  // namespace kickabout
