#pragma once

#include "server/consumers/recordings.hpp"
#include "server/events/event_queue.hpp"
#include "server/host/beacon.hpp"
#include "server/host/task_queue.hpp"
#include "server/router/port_forwarding.hpp"
#include "server/web/web_port.hpp"

namespace kickabout {

// A lobby on a real socket and a real clock.
class Server {
public:
    enum class Listing { listed, hidden };

    // Its events go to the log and the recordings, and to `consumers`, which must outlive it.
    // Throws if the address can't be had.
    Server(Address address, const KeyPair& identity, const LobbySettings& settings, ServerContent content,
           Listing listing = Listing::listed, std::vector<EventQueue::Consumer> consumers = {});

    Address address() const { return port_.address(); }
    // Before `run`: serves the page there, and takes its players. Throws if the address can't be had.
    Address open_web_port(WebSettings settings);
    // What a router would have to forward.
    std::vector<ForwardedPort> ports() const;
    // From any thread: takes in what the router did with them.
    void set_reachability(const Reachability& reachability);
    // Before `run`, or on its thread.
    Lobby& lobby() { return lobby_; }

    // Ticks at 60 Hz, or about once a second while nobody is here, for as long as `after_tick` returns true.
    // Then tells the clients and returns.
    void run(const std::function<bool(Duration work)>& after_tick);

    // From any thread: has `task` done between two ticks.
    void post(TaskQueue::Task task) { tasks_.add(std::move(task)); }
    // From any thread.
    void publish(ServerEvent event) { events_.publish(std::move(event)); }
    // Waits until the consumers have had every event so far.
    void flush_events() { events_.flush(); }

private:
    void sleep_until_called();
    // Both return the time that they worked.
    Duration tick_on_time();
    Duration tick_slice(int slice);

    Recordings recordings_;
    EventQueue events_;
    TransportGroup transports_;
    GamePort port_;
    std::unique_ptr<WebPort> web_;
    Lobby lobby_;
    std::optional<Beacon> beacon_;
    Time next_tick_;
    TaskQueue tasks_;
};

}  // namespace kickabout
