#include "server/host/server.hpp"

#include <array>
#include <random>
#include <thread>
#include <utility>

#include "server/consumers/event_log.hpp"

namespace kickabout {
namespace {

using namespace std::chrono_literals;

// These slots are for those who are still on their way in, or being told why they can't come.
constexpr int spare_peers = SecureTransport::max_unsettled + 64;
// A server further behind than this, as after a suspend, drops the lost ticks and does not race through them.
constexpr Duration max_catch_up = 250ms;
// The web port has no socket to wait on here, so it has to be asked.
constexpr Duration idle_wait = 1s, idle_wait_with_web = 250ms;
constexpr Duration time_for_goodbyes = 1s, time_between_statuses = 250ms;

LobbySettings for_a_real_server(LobbySettings settings) {
    settings.recording.name_file = name_for_a_replay;
    settings.seed = std::random_device{}();
    return settings;
}

std::vector<EventQueue::Consumer> with_log_and(Recordings& recordings,
                                               std::vector<EventQueue::Consumer> consumers) {
    consumers.emplace_back(log_event);
    consumers.emplace_back([&recordings](const ServerEvent& event) { recordings.consume(event); });
    return consumers;
}

}  // namespace

void TaskQueue::add(Task task) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    if (std::exchange(waiting_, false)) bell_.send(bell_.address(), std::array<std::uint8_t, 1>{});
}

std::vector<TaskQueue::Task> TaskQueue::take() {
    const std::lock_guard lock(mutex_);
    waiting_ = false;
    return std::exchange(tasks_, {});
}

void TaskQueue::wait(std::vector<SocketHandle> sockets, Duration longest) {
    std::unique_lock lock(mutex_);
    if (!tasks_.empty()) return;
    waiting_ = true;
    lock.unlock();
    sockets.push_back(bell_.handle());
    if (std::array<std::uint8_t, 1> ring{}; wait_for_datagram(sockets, longest)) bell_.receive(ring);
}

Server::Server(Address address, const KeyPair& identity, const LobbySettings& settings, ServerContent content,
               Listing listing, std::vector<EventQueue::Consumer> consumers)
    : events_(with_log_and(recordings_, std::move(consumers))),
      port_(address, settings.max_players + spare_peers, transports_),
      lobby_(for_a_real_server(settings), std::move(content), identity, transports_) {
    lobby_.on_event = [this](StampedEvent event) { unpublished_.push_back(std::move(event)); };
    publish_status();
    if (listing == Listing::listed) beacon_.emplace(lobby_, port_);
}

WebPort& Server::open_web_port(WebSettings settings) {
    if (settings.address.is_loopback()) settings.udp_host = address().host;
    settings.max_links = lobby_.settings().max_players + spare_peers;
    web_ = std::make_unique<WebPort>(settings);
    transports_.add(*web_);
    transports_.set_proxies(settings.trusted_proxies);
    const bool is_with_the_game = settings.address.host.is_any() || settings.address.host == address().host;
    lobby_.set_web_address({settings.public_url, is_with_the_game ? web_->address().port : std::uint16_t{0}});
    return *web_;
}

std::vector<ForwardedPort> Server::ports() const {
    std::vector<ForwardedPort> ports{{PortUse::game, address().port}};
    if (!web_ || web_->address().is_loopback()) return ports;
    for (const PortUse use : {PortUse::page, PortUse::data_channels})
        ports.push_back({use, web_->address().port});
    return ports;
}

void Server::set_reachability(const Reachability& reachability) {
    if (web_) web_->set_outside_udp(reachability.data_channels);
}

void Server::run(const std::function<bool(Duration work)>& after_tick) {
    while (after_tick(tick_on_time())) {
        if (lobby_.asleep() && !(web_ && web_->expects_player(Clock::now()))) sleep_until_called();
    }
}

void Server::stop(const Stopping& stopping) {
    for (lobby_.close(stopping); !lobby_.has_closed();) tick_on_time();
    const Time deadline = Clock::now() + (stopping.restarts ? Stopping::time_to_go : time_for_goodbyes);
    while (!lobby_.asleep() && Clock::now() < deadline) tick_on_time();
    publish_news(Clock::now());
    events_.flush();
    recordings_.finish();
}

std::shared_ptr<const LobbyStatus> Server::status() const {
    const std::lock_guard lock(status_mutex_);
    return status_;
}

void Server::publish_status() {
    auto status = std::make_shared<const LobbyStatus>(lobby_.status());
    const std::lock_guard lock(status_mutex_);
    status_.swap(status);
}

// The status goes first, so that a script that hears of an event and then asks finds it there.
void Server::publish_news(Time now) {
    const auto shows_in_status = [](const ServerEvent& event) {
        return !std::holds_alternative<RecordedFrames>(event) && !std::holds_alternative<ChatSaid>(event);
    };
    if (now >= next_status_ || std::ranges::any_of(unpublished_, shows_in_status)) {
        publish_status();
        next_status_ = now + time_between_statuses;
    }
    for (StampedEvent& event : unpublished_) events_.publish(std::move(event));
    unpublished_.clear();
}

void Server::sleep_until_called() {
    std::vector sockets = port_.sockets();
    if (beacon_ && beacon_->socket()) sockets.push_back(beacon_->socket()->handle());
    tasks_.wait(std::move(sockets), web_ ? idle_wait_with_web : idle_wait);
    next_tick_ = std::max(next_tick_, Clock::now());
}

Duration Server::tick_on_time() {
    std::this_thread::sleep_until(next_tick_);
    const Time now = Clock::now();
    for (const TaskQueue::Task& task : tasks_.take()) task(lobby_);
    port_.set_people_per_address(lobby_.settings().max_per_address);
    if (web_) web_->set_people_per_address(lobby_.settings().max_per_address);
    if (beacon_) beacon_->tick();
    Duration work = Clock::now() - now;
    for (int slice = 0; slice < RoomTable::slices; ++slice) {
        if (slice == 0 || lobby_.rooms_in(slice) > 0) work += tick_slice(slice);
    }
    next_tick_ = (now - next_tick_ > max_catch_up ? now : next_tick_) + tick_length;
    lobby_.note_work(work);
    return work;
}

Duration Server::tick_slice(int slice) {
    const Time due = next_tick_ + tick_length * slice / RoomTable::slices;
    std::this_thread::sleep_until(due);
    const Time began = Clock::now();
    lobby_.tick_slice(began, slice);
    publish_news(began);
    const Time ended = Clock::now();
    lobby_.note_room_ticks(lobby_.rooms_in(slice), ended <= due + tick_length);
    return ended - began;
}

}  // namespace kickabout
