#include "server/host/server.hpp"

#include <random>
#include <thread>
#include <utility>

namespace kickabout {
namespace {

using namespace std::chrono_literals;

// A full ENet host ignores newcomers, so these are what lets it tell them that it is full.
constexpr int spare_peers = 32;
// Further behind than this, as after a suspend, the lost ticks are dropped and not raced through.
constexpr Duration max_catch_up = 250ms;
constexpr Duration idle_wait = 250ms;
constexpr Duration time_for_goodbyes = 1s;

}  // namespace

Server::Server(Address address, int max_players, const Catalogue& catalogue)
    : transport_(EnetTransport::listen(address, max_players + spare_peers, max_client_message_bytes)),
      lobby_({.max_players = max_players, .seed = std::random_device{}()}, catalogue, *transport_) {}

void Server::run(const std::atomic<bool>& stop) {
    while (!stop) {
        if (lobby_.idle()) {
            transport_->wait_for_datagram(idle_wait);
            next_tick_ = std::max(next_tick_, Clock::now());
        }
        tick_on_time();
    }
    lobby_.close("the server is shutting down");
    for (const Time deadline = Clock::now() + time_for_goodbyes; !lobby_.idle() && Clock::now() < deadline;) {
        tick_on_time();
    }
}

void Server::post(std::function<void(Lobby&)> task) {
    const std::lock_guard lock(tasks_mutex_);
    tasks_.push_back(std::move(task));
}

void Server::tick_on_time() {
    std::this_thread::sleep_until(next_tick_);
    std::unique_lock lock(tasks_mutex_);
    const auto tasks = std::exchange(tasks_, {});
    lock.unlock();
    for (const auto& task : tasks) task(lobby_);
    const Time now = Clock::now();
    lobby_.tick(now);
    next_tick_ = (now - next_tick_ > max_catch_up ? now : next_tick_) + tick_length;
}

}  // namespace kickabout
