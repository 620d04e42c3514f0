#include <benchmark/benchmark.h>

#include "tests/server/threads/busy_rooms.hpp"

namespace kickabout {
namespace {

// Packets are only counted, so this leaves out the encryption and the sockets, which keep to one thread.
void room_threads(benchmark::State& state) {
    constexpr int rooms = 500;
    std::size_t bytes = 0;
    RoomTable table([&](const Packet& packet) { bytes += packet.bytes.size(); }, make_quick_match,
                    static_cast<int>(state.range(0)));
    open_busy_rooms(table, rooms);
    RoomEvents events;
    Time now;
    for ([[maybe_unused]] auto tick : state) {
        table.tick(now += tick_length);
        table.take_events(events);
    }
    benchmark::DoNotOptimize(bytes);
    state.SetItemsProcessed(state.iterations() * rooms);
}

BENCHMARK(room_threads)->ArgName("threads")->Arg(1)->Arg(2)->Iterations(600)->UseRealTime();

}  // namespace
}  // namespace kickabout
