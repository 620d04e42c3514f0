#include "client/session/tick_clock.hpp"

#include <algorithm>
#include <cmath>

namespace kickabout {
namespace {

constexpr int window_ticks = 80;
// One stray packet must not add lag for the whole window.
constexpr std::size_t outliers_ignored = 2;
constexpr int spare_ticks = 1;
// A longer gap in either direction is an outage or a freeze, which no lead would have covered.
constexpr int max_gap_ticks = 4;

}  // namespace

void TickClock::advance(Time now) {
    const double most = max_stretch * to_seconds(now - now_) / to_seconds(tick_length);
    now_ = now;
    const double error = target_.value_or(lead_) - lead_;
    lead_ += std::abs(error) > max_drift_ticks ? error : std::clamp(error, -most, most);
}

Tick TickClock::tick() const {
    return origin_ + static_cast<Tick>(static_cast<std::int64_t>(std::floor(position())));
}

double TickClock::fraction() const {
    return position() - std::floor(position());
}

void TickClock::note_sent(Tick sent) {
    const int overdue = ticks_between(sent, tick());
    lead_when_sent_[sent % lead_when_sent_.size()] = lead_ - overdue;
}

void TickClock::note_arrival(Tick server_tick, Tick newest_input) {
    if (last_report_ && newest_input != last_report_->newest_input &&
        ticks_between(last_report_->server_tick, server_tick) <= max_gap_ticks) {
        inputs_last_advanced_ = server_tick;
    }
    last_report_ = {server_tick, newest_input};
    if (!inputs_last_advanced_ || ticks_between(*inputs_last_advanced_, server_tick) > max_gap_ticks) return;

    const int margin = ticks_between(server_tick, newest_input);
    needs_.push_back(
        {server_tick, lead_when_sent_[newest_input % lead_when_sent_.size()] - margin + spare_ticks});
    while (ticks_between(needs_.front().server_tick, server_tick) >= window_ticks) needs_.pop_front();
    // More lead is wanted at once, but giving some up can wait a few ticks.
    if (needs_.back().lead > target_ || ++reports_ % 4 == 0) update_target();
}

void TickClock::update_target() {
    std::array<Need, outliers_ignored + 1> worst{};
    if (needs_.size() < worst.size()) return;
    std::ranges::partial_sort_copy(needs_, worst, std::greater{}, &Need::lead, &Need::lead);
    target_ = worst.back().lead;
}

}  // namespace kickabout
