#pragma once

#include <deque>

#include "client/session/link_stats.hpp"
#include "client/ui/menu.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// The last few seconds of a link, as a graph and as a warning.
class LinkView {
public:
    void update(const LinkStats& stats, Time now);

    void draw_graphs(Menu& menu) const;
    // Draws a warning beside the ping, if the link is bad enough to be felt.
    void draw_warning(Canvas& canvas, double top) const;

private:
    struct Sample {
        double ping_ms, loss_percent, margin_ticks, replayed_ticks, correction_px, late_percent;
    };

    double recent_mean(double Sample::*figure) const;

    std::deque<Sample> samples_;
    LinkStats last_;
    Time next_sample_;
};

}  // namespace kickabout
