#include "tests/support/traffic.hpp"

#include "shared/net/state_datagrams.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {

TrafficFigures simulate_traffic(const RoomRequest& room, int clients, int players_each,
                                const LinkFaults& link) {
    constexpr int seconds = 60;
    TestNetwork net;
    for (int index = 0; index < clients; ++index) net.join(room, link, std::vector<Profile>(players_each));
    net.run(5);
    TrafficFigures figures;
    const auto add_to = [](double& total) {
        return [&total](Channel, const Bytes& bytes) {
            total += (static_cast<double>(bytes.size() + StateDatagrams::header_bytes)) / seconds;
            return std::vector<Bytes>{bytes};
        };
    };
    TestClient& watched = net.clients.front();
    watched.incoming = add_to(figures.down_bytes_per_second);
    watched.outgoing = add_to(figures.up_bytes_per_second);
    watched.frozen = true;  // so that it can be updated, and timed, from here
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
        net.tick();
        const Time start = Clock::now();
        watched.session.update(net.now - tick_length / 2);
        figures.frame_ms += to_ms(Clock::now() - start) / (seconds * ticks_per_second);
    }
    return figures;
}

}  // namespace kickabout
