#include "client/bots/link_report.hpp"

#include <fmt/format.h>

namespace kickabout {
namespace {

double per_second(std::int64_t count, const LinkReport& report) {
    return report.client_seconds > 0 ? count / report.client_seconds : 0;
}

std::string_view verdict(const LinkReport& report) {
    const LinkStats& stats = report.stats;
    if (report.joined == 0) return "Could not join.";
    if (!report.passed()) return "Unreliable: not every client got in and stayed in.";
    if (stats.reconnects > 0) return "Unreliable: the link dropped, and came back. Check cables and Wi-Fi.";
    if (stats.loss_percent() > 8 || stats.late_percent() > 3) {
        return "Poor: much is lost or late. Try a cable instead of Wi-Fi, and pause other downloads.";
    }
    if (stats.mean_ping_ms() > 180) return "Playable, but far away: the ball will often be corrected.";
    if (stats.mean_ping_ms() > 30 || stats.loss_percent() > 1) return "Good: it will play well.";
    return "Excellent: it will feel like a local game.";
}

}  // namespace

std::string LinkReport::to_text() const {
    std::string text = fmt::format("Joined       {} of {}, {} dropped\n", joined, clients, dropped);
    if (joined > 0) {
        text += fmt::format(
            "Ping         {:.1f} ms, jitter {:.1f} ms\n"
            "Loss         {:.1f}% of snapshots\n"
            "Snapshots    {:.1f} a second for each client\n"
            "Late inputs  {:.2f}%\n"
            "Messages     {:.0f} B/s down, {:.0f} B/s up for each client\n",
            stats.mean_ping_ms(), stats.jitter_ms(), stats.loss_percent(),
            per_second(stats.snapshots_received, *this), stats.late_percent(),
            per_second(stats.bytes_down, *this), per_second(stats.bytes_up, *this));
    }
    return text + fmt::format("{}\n", verdict(*this));
}

std::string LinkReport::to_json() const {
    return fmt::format(R"({{"clients":{},"joined":{},"dropped":{},"rtt_ms":{:.2f},"jitter_ms":{:.2f},)"
                       R"("loss_percent":{:.3f},"snapshots_per_s":{:.2f},"late_inputs_percent":{:.3f},)"
                       R"("reconnects":{},"slowest_join_ms":{:.0f},"input_packets_per_s":{:.2f},)"
                       R"("down_bytes_per_s":{:.0f},"up_bytes_per_s":{:.0f},"verdict":"{}"}})"
                       "\n",
                       clients, joined, dropped, stats.mean_ping_ms(), stats.jitter_ms(),
                       stats.loss_percent(), per_second(stats.snapshots_received, *this),
                       stats.late_percent(), stats.reconnects, slowest_join_ms,
                       per_second(stats.input_packets, *this), per_second(stats.bytes_down, *this),
                       per_second(stats.bytes_up, *this), verdict(*this));
}

}  // namespace kickabout
