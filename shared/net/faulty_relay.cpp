#include "shared/net/faulty_relay.hpp"

#include <array>
#include <map>
#include <random>
#include <vector>

namespace kickabout {
namespace {

constexpr std::size_t max_datagrams_in_flight = 4096;
constexpr Duration longest_wait = std::chrono::milliseconds(20);

struct Delayed {
    Address to;
    std::vector<std::uint8_t> bytes;
};

}  // namespace

FaultyRelay::FaultyRelay(Address server, const LinkFaults& faults)
    : socket_(server.own_end()),
      faults_(faults),
      thread_([this, server](const std::stop_token& stop) { run(stop, server); }) {}

Address FaultyRelay::address() const {
    const Address own = socket_.address();
    return {IpAddress::loopback(own.host.family()), own.port};
}

void FaultyRelay::set_faults(const LinkFaults& faults) {
    const std::lock_guard lock(mutex_);
    faults_ = faults;
}

void FaultyRelay::run(const std::stop_token& stop, Address server) {
    Random random{std::random_device{}()};
    std::multimap<Time, Delayed> in_flight;
    std::optional<Address> client;
    std::array<std::uint8_t, 4096> buffer{};
    while (!stop.stop_requested()) {
        const Duration until_due = in_flight.empty() ? longest_wait : in_flight.begin()->first - Clock::now();
        socket_.wait(std::clamp(until_due, {}, longest_wait));
        if (const auto datagram = socket_.receive(buffer)) {
            const Address from = datagram->remote;
            if (!client && from != server && from.is_loopback()) client = from;
            const std::lock_guard lock(mutex_);
            const auto delay = faults_.draw_delay(random);
            if (client && (from == server || from == client) && delay &&
                in_flight.size() < max_datagrams_in_flight) {
                in_flight.emplace(Clock::now() + *delay,
                                  Delayed{from == server ? *client : server,
                                          {datagram->bytes.begin(), datagram->bytes.end()}});
            }
        }
        for (; !in_flight.empty() && in_flight.begin()->first <= Clock::now();
             in_flight.erase(in_flight.begin()))
            socket_.send(in_flight.begin()->second.to, in_flight.begin()->second.bytes);
    }
}

}  // namespace kickabout
