#include "server/web/web_port.hpp"

#include <fmt/format.h>

#include <boost/asio/post.hpp>
#include <thread>

#include "server/web/browsers.hpp"
#include "server/web/limits.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

// One connection's trouble must not end the server.
void run_until_stopped(boost::asio::io_context& io) {
    for (const auto work = boost::asio::make_work_guard(io); !io.stopped();) {
        try {
            io.run();
        } catch (const std::exception& error) {
            log_warning(fmt::format("on the web port: {}", error.what()));
        }
    }
}

}  // namespace

struct WebPort::Threads {
    explicit Threads(const WebSettings& settings)
        : files(files_io, settings, people_per_address, std::bind_front(&Threads::hand_over, this)),
          address{settings.address.host, files.port()},
          browsers(players_io, {settings.udp_host, address.port},
                   std::min(settings.max_links, web_limits::share_descriptors().links), people_per_address,
                   to_tick) {}

    ~Threads() {
        files_io.stop();
        files_thread.join();
        boost::asio::post(players_io, [this] {
            browsers.drop_all();
            players_io.stop();
        });
        players_thread.join();
    }

    void hand_over(TcpSocket socket, HttpRequest request, const IpAddress& sender) {
        using boost::asio::ip::tcp;
        TcpSocket moved(players_io, address.host.is_v4() ? tcp::v4() : tcp::v6(), socket.release());
        boost::asio::post(players_io,
                          [this, moved = std::move(moved), request = std::move(request), sender]() mutable {
                              browsers.add(std::move(moved), request, sender);
                          });
    }

    std::atomic<int> people_per_address = 32;
    Mailbox to_tick;
    boost::asio::io_context files_io{1}, players_io{1};
    FileServer files;
    const Address address;
    Browsers browsers;
    std::thread files_thread{run_until_stopped, std::ref(files_io)},
        players_thread{run_until_stopped, std::ref(players_io)};
};

WebPort::WebPort(const WebSettings& settings) try : threads_(std::make_unique<Threads>(settings)) {
} catch (const boost::system::system_error& error) {
    throw std::runtime_error(fmt::format("cannot serve the web on {}: {}; choose another with --web",
                                         settings.address.to_string(), error.code().message()));
}

WebPort::~WebPort() = default;

Address WebPort::address() const {
    return threads_->address;
}

void WebPort::set_people_per_address(int people) {
    threads_->people_per_address = people;
}

void WebPort::set_outside_udp(const std::optional<Address>& outside) {
    boost::asio::post(threads_->players_io,
                      [&browsers = threads_->browsers, outside] { browsers.set_outside_udp(outside); });
}

bool WebPort::expects_player(Time now) const {
    return now < threads_->files.last_request() + std::chrono::seconds(5);
}

void WebPort::receive(Time now, const Handler& handle) {
    for (const Letter& letter : threads_->to_tick.collect()) {
        if (letter.kind == Letter::Kind::connected) {
            handle({.kind = TransportEvent::Kind::connected, .peer = add_peer(letter.link), .at = now});
            continue;
        }
        const auto found = peers_.find(letter.link.get());
        if (found == peers_.end()) continue;
        const PeerId peer = found->second;
        if (letter.kind == Letter::Kind::message) {
            letter.link->waiting -= letter.bytes.size();
            traffic_.bytes_in += std::ssize(letter.bytes);
            handle({.peer = peer,
                    .channel = letter.channel,
                    .bytes = letter.bytes,
                    .at = std::min(letter.at, now)});
        } else {
            remove_peer(peer);
            handle({.kind = TransportEvent::Kind::disconnected, .peer = peer});
        }
    }
}

void WebPort::send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) {
    if (!link_of(peer)) return;
    traffic_.bytes_out += std::ssize(bytes);
    if (channel == Channel::control) links_[peer]->backlog += bytes.size();
    unsent_.push_back({.link = links_[peer], .channel = channel, .bytes = {bytes.begin(), bytes.end()}});
}

void WebPort::flush() {
    if (unsent_.empty()) return;
    boost::asio::post(threads_->players_io,
                      [&browsers = threads_->browsers, letters = std::exchange(unsent_, {})] {
                          browsers.deliver(letters);
                      });
}

void WebPort::close(PeerId peer) {
    if (link_of(peer)) unsent_.push_back({.kind = Letter::Kind::close, .link = links_[peer]});
}

void WebPort::drop(PeerId peer) {
    if (!link_of(peer)) return;
    unsent_.push_back({.kind = Letter::Kind::drop, .link = links_[peer]});
    remove_peer(peer);
}

PeerId WebPort::add_peer(const std::shared_ptr<LinkStatus>& link) {
    const PeerId peer = std::ranges::find(links_, nullptr) - links_.begin();
    if (peer == links_.size()) links_.emplace_back();
    links_[peer] = link;
    return peers_[link.get()] = peer;
}

void WebPort::remove_peer(PeerId peer) {
    peers_.erase(links_[peer].get());
    links_[peer].reset();
}

}  // namespace kickabout
