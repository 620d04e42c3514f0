#include "tests/soak/soak.hpp"

#include <fmt/format.h>

#include "tests/soak/crowd.hpp"
#include "tests/support/allocations.hpp"

namespace kickabout {
namespace {

// Each spell of play ends with only the residents left, so that its heap can be compared with the others'.
constexpr Duration longest_spell = std::chrono::hours(1);
constexpr int fewest_spells = 3;
const Duration time_to_empty = LobbySettings{}.seat_held_for + std::chrono::seconds(25);
// For buffers that have grown, and packets on their way.
constexpr std::int64_t heap_slack_bytes = 16 << 10;

class Soak {
public:
    Soak(Duration length, std::uint32_t seed)
        : net_({.first_tick = Tick{0} - ticks_per_second,
                .first_person = SessionTable::max_id - 3,
                .seed = seed}),
          began_(net_.now = Time::max() - length - std::chrono::hours(1)),
          random_{seed},
          crowd_(net_, witness_, random_.next()) {
        net_.after_server_tick = [this] { witness_.watch_rooms(); };
        net_.on_result = [this](const MatchResult& result) { witness_.note_result(result); };
    }

    void play_spell(Duration length) {
        const Time end = net_.now + length;
        while (net_.now < end - time_to_empty) {
            play_a_second();
            move_the_wrap();
            crowd_.stir();
        }
        crowd_.send_visitors_home();
        while (net_.now < end) play_a_second();
        check_nothing_is_left();
    }

    double hours() const { return to_seconds(net_.now - began_) / 3600; }
    const Witness& witness() const { return witness_; }

private:
    void play_a_second() {
        net_.run(1);
        crowd_.look_after();
    }

    // So that it falls in every phase of one room's game or another's.
    void move_the_wrap() {
        LobbySettings settings = net_.lobby.settings();
        settings.first_tick = Tick{0} - random_.between(1, 60 * ticks_per_second);
        net_.lobby.configure(settings);
    }

    void check_nothing_is_left() {
        const LobbyStatus status = net_.lobby.status();
        if (status.people.size() != Crowd::residents || status.rooms.size() != Crowd::residents)
            throw std::runtime_error(
                fmt::format("{} people and {} rooms are left", status.people.size(), status.rooms.size()));
        const std::int64_t heap = live_heap_bytes(), growth = heap - first_heap_.value_or(heap);
        first_heap_ = heap - growth;
        fmt::print("{:6.2f} h  live heap {} bytes ({:+})\n", hours(), heap, growth);
        std::fflush(stdout);
        if (growth > heap_slack_bytes) throw std::runtime_error("the heap is growing");
    }

    TestNetwork net_;
    Time began_;
    Random random_;
    Witness witness_{net_};
    Crowd crowd_;
    std::optional<std::int64_t> first_heap_;
};

}  // namespace

void soak(Duration length, std::uint32_t seed) {
    const auto spells = std::max<std::int64_t>(fewest_spells, length / longest_spell);
    Soak run(length, seed);
    try {
        for (int spell = 0; spell < spells; ++spell) run.play_spell(length / spells);
        fmt::print("{}", run.witness().summary());
        run.witness().check_coverage();
    } catch (const std::runtime_error& fault) {
        throw std::runtime_error(
            fmt::format("after {:.4f} h with seed {}: {}", run.hours(), seed, fault.what()));
    }
}

}  // namespace kickabout
