#include "server/web/browsers.hpp"

#include <fmt/format.h>

#include "server/web/forwarding.hpp"
#include "server/web/limits.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

// Never local: a proxy on this machine can't be told from a browser on it.
PeerAddress address_of_browser(const HttpRequest& request, const IpAddress& sender) {
    const auto hops = request["X-Forwarded-For"];
    const bool is_forwarded =
        std::ranges::any_of(forwarding_headers, [&](const char* name) { return request.count(name) > 0; });
    return {.host = sender.host(),
            .text = sender.text(),
            .is_local = false,
            .is_proxy = stands_for_others(sender, {hops.data(), hops.size()}, is_forwarded)};
}

}  // namespace

Browsers::Browsers(boost::asio::io_context& io, Address udp, int max_links,
                   const std::atomic<int>& people_per_address, Mailbox& to_tick)
    : max_links_(max_links),
      people_per_address_(people_per_address),
      origins_(io),
      surroundings_{.to_tick = to_tick, .origins = origins_, .on_gone = [this](const LinkStatus& link) {
                        browsers_.erase(&link);
                    }} {
    try {
        surroundings_.rtc = &rtc_.emplace(io, udp);
    } catch (const boost::system::system_error& error) {
        log_warning(fmt::format("browsers will have only their WebSockets, since UDP {} can't be had: {}",
                                udp.to_string(), error.code().message()));
    }
}

void Browsers::add(TcpSocket socket, const HttpRequest& request, const IpAddress& sender) {
    const auto is_neighbour = [host = sender.host()](const auto& entry) {
        return entry.first->address.host == host;
    };
    if (!connects_.take(sender.host(), web_limits::link_rate(people_per_address_), Clock::now()) ||
        browsers_.size() >= max_links_ ||
        std::ranges::count_if(browsers_, is_neighbour) >= web_limits::links_per_address(people_per_address_))
        return;
    const auto browser =
        std::make_shared<Browser>(std::move(socket), address_of_browser(request, sender), surroundings_);
    browsers_[browser->status().get()] = browser;
    browser->accept(request);
}

void Browsers::deliver(const std::vector<Letter>& letters) {
    const Time now = Clock::now();
    for (const Letter& letter : letters) {
        const auto found = browsers_.find(letter.link.get());
        if (found == browsers_.end()) continue;
        const std::shared_ptr<Browser> browser = found->second;
        if (letter.kind == Letter::Kind::message) browser->send(letter.channel, letter.bytes, now);
        if (letter.channel == Channel::control)
            letter.link->backlog -= letter.bytes.size();  // the browser counts them now
        if (letter.kind == Letter::Kind::close) browser->close();
        if (letter.kind == Letter::Kind::drop) browser->drop();
    }
}

void Browsers::drop_all() {
    while (!browsers_.empty()) browsers_.begin()->second->drop();
}

}  // namespace kickabout
