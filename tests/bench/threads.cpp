#include <benchmark/benchmark.h>

#include "client/session/light_pilot.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {
namespace {

constexpr int ticks_in_a_turn = 10;

// Light clients on an in-memory link, in rooms of 4v4 whose other seats go to the server's bots.
class FullServer {
public:
    static constexpr int rooms = 250;

    FullServer(int threads, int people_in_a_room)
        : net_({.max_players = rooms * people_in_a_room, .threads = threads}) {
        for (int person = 0; person < rooms * people_in_a_room; ++person) {
            const std::string room = std::to_string(person / people_in_a_room);
            SessionSettings settings =
                player(std::to_string(person), {.mode = Mode::football, .team_size = 4, .room = room});
            settings.predict = false;
            settings.shortcuts = &shortcuts_;
            const auto dial = [this](Time at) { return net_.network.connect({}, at); };
            sessions_.emplace_back(settings, dial, pilots_.emplace_back(person), net_.now);
            if (person % 8 == 7) tick();
        }
        for (int ticks = 0; ticks < 3 * ticks_per_second; ++ticks) tick();
    }

    // Returns the time that the server took.
    Duration tick() {
        for (Session& session : sessions_) session.update(net_.now);
        const Time start = Clock::now();
        net_.tick();
        return Clock::now() - start;
    }

    const Lobby& lobby() const { return net_.lobby; }

    bool is_full() const {
        return net_.lobby.rooms().size() == rooms &&
               std::ranges::all_of(sessions_, [](const Session& session) { return session.replica(); });
    }

private:
    TestNetwork net_;
    SnapshotReader::Shortcuts shortcuts_;
    std::list<LightPilot> pilots_;
    std::list<Session> sessions_;
};

// The two take turns, so that a change in the machine's speed falls on both.
void room_threads(benchmark::State& state) {
    const int people = static_cast<int>(state.range(0));
    FullServer on_one(1, people), on_two(2, people);
    if (!on_one.is_full() || !on_two.is_full()) return state.SkipWithError("not everyone got in");
    Duration with_one{}, with_two{};
    for ([[maybe_unused]] auto turn : state) {
        for (int tick = 0; tick < ticks_in_a_turn; ++tick) with_one += on_one.tick();
        for (int tick = 0; tick < ticks_in_a_turn; ++tick) with_two += on_two.tick();
    }
    const auto room_ticks = static_cast<double>(state.iterations() * ticks_in_a_turn * FullServer::rooms);
    state.counters["on_one"] = room_ticks / to_seconds(with_one);
    state.counters["on_two"] = room_ticks / to_seconds(with_two);
    state.counters["gain"] = to_seconds(with_one) / to_seconds(with_two);
}

BENCHMARK(room_threads)->ArgName("people")->Arg(1)->Arg(8)->Iterations(60);

// What the tick's thread does for each room once a second: it takes its value, and sees what has changed.
void save_a_room(benchmark::State& state) {
    const FullServer server(1, static_cast<int>(state.range(0)));
    std::map<RoomId, RoomSheet> last;
    while (state.KeepRunningBatch(FullServer::rooms)) {
        for (const Room& room : server.lobby().rooms()) {
            const SavedRoom saved = room.save({});
            if (RoomSheet& sheet = last[saved.sheet.settings.id]; sheet != saved.sheet) sheet = saved.sheet;
        }
    }
}

BENCHMARK(save_a_room)->ArgName("people")->Arg(8)->Iterations(5000)->Unit(benchmark::kMicrosecond);

}  // namespace

}  // namespace kickabout
