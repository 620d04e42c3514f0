#include "server/ops/agones.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <condition_variable>
#include <nlohmann/json.hpp>

#include "shared/system/log.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

constexpr Duration sidecar_report_period = std::chrono::milliseconds(500);
// A matchmaker's allocation that nobody takes up must not keep the server out of the pool for ever.
constexpr Duration wait_for_allocated_players = std::chrono::minutes(2);

class Sidecar {
public:
    explicit Sidecar(int port) : client_("127.0.0.1", port) {
        client_.set_connection_timeout(std::chrono::seconds(1));
        client_.set_read_timeout(std::chrono::seconds(1));
        client_.set_write_timeout(std::chrono::seconds(1));
    }

    void report(const LobbyStatus& status, Time now) {
        if (!post("/health")) return;
        if (!announced_) announced_ = post("/ready");
        if (!announced_) return;
        read_state();
        report_players(status);
        if (!allocated_) last_free_ = now;
        if (!status.people.empty()) {
            was_played_on_ = true;
            // Scaling down spares only the servers that are Allocated.
            if (!allocated_) allocated_ = post("/allocate");
        } else if (allocated_ && !status.draining &&
                   (was_played_on_ || now - last_free_ > wait_for_allocated_players)) {
            if (!post("/ready")) return;
            allocated_ = was_played_on_ = false;
            last_free_ = now;
        }
    }

    bool post(const std::string& path) {
        const httplib::Result reply = client_.Post(path, "{}", "application/json");
        const bool accepted = reply && reply->status == 200;
        if (accepted) {
            failing_.erase(path);
        } else if (failing_.insert(path).second) {
            log_warning(fmt::format("the Agones sidecar did not accept {}", path));
        }
        return accepted;
    }

private:
    // Our own requests are only queued, and a matchmaker allocates without asking us.
    void read_state() {
        const httplib::Result reply = client_.Get("/gameserver");
        if (!reply || reply->status != 200) return;
        const auto answer = nlohmann::json::parse(reply->body, nullptr, false);
        const nlohmann::json::json_pointer state("/status/state");
        if (answer.contains(state)) allocated_ = answer.at(state) == "Allocated";
    }

    // A fleet need not declare the counter, so a refusal is no fault.
    void report_players(const LobbyStatus& status) {
        const int count = std::min(status.players, status.max_players);
        const std::string body = nlohmann::json{{"count", count}, {"capacity", status.max_players}}.dump();
        if (body != last_count_ && client_.Patch("/v1beta1/counters/players", body, "application/json"))
            last_count_ = body;
    }

    httplib::Client client_;
    bool announced_ = false, allocated_ = false, was_played_on_ = false;
    Time last_free_ = Clock::now();
    std::string last_count_;
    std::set<std::string> failing_;
};

}  // namespace

int agones_sidecar_port() try {
    const char* port = std::getenv("AGONES_SDK_HTTP_PORT");
    return port ? parse_whole_number(port, 1, 65535) : 9358;
} catch (const UsageError& error) {
    throw UsageError(fmt::format("AGONES_SDK_HTTP_PORT: {}", error.what()));
}

std::jthread start_agones_reports(int sidecar_port, Controls& controls) {
    return std::jthread([sidecar_port, &controls](const std::stop_token& stop) {
        Sidecar sidecar(sidecar_port);
        std::mutex mutex;
        std::unique_lock lock(mutex);
        while (!stop.stop_requested()) {
            try {
                sidecar.report(controls.status(), Clock::now());
            } catch (const TickUnavailable&) {
                // The status comes from the tick loop, so a stalled server rightly stops reporting health.
            }
            std::condition_variable_any().wait_for(lock, stop, sidecar_report_period, [] { return false; });
        }
        sidecar.post("/shutdown");
    });
}

}  // namespace kickabout
