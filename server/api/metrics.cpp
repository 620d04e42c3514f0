#include "server/api/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <algorithm>

namespace kickabout {
namespace {

// An empty server ticks only once a second.
constexpr Duration longest_healthy_pause = std::chrono::seconds(3);

prometheus::Histogram& add_tick_histogram(prometheus::Registry& registry) {
    const prometheus::Histogram::BucketBoundaries seconds{0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004,
                                                          0.008,  0.0167,  0.033,  0.1,   0.25};
    return prometheus::BuildHistogram()
        .Name("kickabout_tick_duration_seconds")
        .Help("The work in one tick, which has 0.0167 s")
        .Register(registry)
        .Add({}, seconds);
}

void add_gauges(prometheus::Registry& registry, const LobbyStatus& status, const StoreWriter& results,
                bool store_is_ok) {
    const auto family = [&](const std::string& name, const char* help) -> auto& {
        return prometheus::BuildGauge().Name("kickabout_" + name).Help(help).Register(registry);
    };
    family("players", "People connected").Add({}, status.players);
    family("max_players", "How many people may join").Add({}, status.max_players);
    family("held_seats", "Dropped players who may still return")
        .Add({}, std::ranges::count(status.people, false, &PersonStatus::connected));
    family("draining", "1 while the server is finishing its matches to stop").Add({}, status.draining);
    family("database_ok", "0 while the database can't be read or written").Add({}, store_is_ok);
    family("results_held", "Match results that wait to be written").Add({}, results.held());
    auto& rooms = family("rooms", "Rooms open");
    for (const Mode mode : all_modes) {
        rooms.Add({{"mode", std::string(info_of(mode).name)}},
                  std::ranges::count(status.rooms, mode, &RoomStatus::mode));
    }
}

void add_counters(prometheus::Registry& registry, const Counters& counters, const StoreWriter& results,
                  std::int64_t rooms_failed) {
    const auto add = [&](const std::string& name, std::int64_t count, const char* help) {
        auto& family =
            prometheus::BuildCounter().Name("kickabout_" + name + "_total").Help(help).Register(registry);
        family.Add({}).Increment(count);
    };
    add("joins", counters.joins, "People let in");
    add("refusals", counters.refusals, "People turned away");
    add("resumes", counters.resumes, "Seats taken back after a drop");
    add("inputs", counters.input_ticks, "Ticks for which a player's input was due");
    add("late_inputs", counters.late_inputs, "Inputs that had not arrived by their tick");
    add("room_ticks", counters.room_ticks, "Ticks of one room");
    add("late_room_ticks", counters.late_room_ticks, "Those that ended over 0.0167 s after they were due");
    add("received_bytes", counters.bytes_in, "Game traffic received");
    add("sent_bytes", counters.bytes_out, "Game traffic sent");
    add("rejected_messages", counters.rejected_messages, "Messages that failed a check");
    add("rooms_failed", rooms_failed, "Rooms closed by a fault of the server's own");
    add("results_stored", results.stored(), "Match results written to the database");
    add("results_lost", results.lost(), "Match results that were given up, with too many held");
}

}  // namespace

struct Metrics::TickTimes {
    prometheus::Registry registry;
    prometheus::Histogram& seconds = add_tick_histogram(registry);
};

Metrics::Metrics(const StoreWriter& results)
    : results_(results), tick_times_(std::make_unique<TickTimes>()), last_tick_(Clock::now()) {}

Metrics::~Metrics() = default;

void Metrics::consume(const ServerEvent& event) {
    rooms_failed_ += std::holds_alternative<RoomFailed>(event);
}

void Metrics::record_tick(Duration work, Time now) {
    tick_times_->seconds.Observe(to_seconds(work));
    last_tick_ = now;
}

bool Metrics::is_ticking(Time now) const {
    return now - last_tick_.load() < longest_healthy_pause;
}

std::string Metrics::text(const LobbyStatus& status, bool store_is_ok) const {
    // The lobby does the counting, so each scrape starts from an empty registry.
    prometheus::Registry current;
    add_gauges(current, status, results_, store_is_ok);
    add_counters(current, status.counters, results_, rooms_failed_);
    const prometheus::TextSerializer serializer;
    return serializer.Serialize(tick_times_->registry.Collect()) + serializer.Serialize(current.Collect());
}

}  // namespace kickabout
