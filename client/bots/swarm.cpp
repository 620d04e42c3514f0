#include "client/bots/swarm.hpp"

#include <fmt/format.h>

#include <list>
#include <random>
#include <thread>

#include "client/session/autopilot.hpp"
#include "client/session/dialler.hpp"
#include "client/session/known_servers.hpp"

#include "shared/system/text.hpp"

namespace kickabout {
namespace {

// A thousand at once would overflow the server's socket.
constexpr int joins_per_tick = 8;

class BotClient {
public:
    BotClient(Address server, const ClientFlags& flags, SessionSettings settings, Time now)
        : flags_(flags),
          started_(now),
          dialler_(server, flags.faults),
          pilot_(std::random_device{}()),
          session_(std::move(settings), std::ref(dialler_), pilot_, now) {}

    // Returns false once there is nothing more to do.
    bool update(Time now, bool stop) {
        session_.update(now);
        if (session_.replica() && !entered_) entered_ = now;
        if (left_) return !session_.ended() && now - *left_ < flags_.faults.time_to_leave();
        if (stop || session_.ended() || (entered_ && flags_.time_is_up(now - *entered_))) {
            left_ = now;
            cut_off_ = session_.lost_since().has_value();
            session_.leave();
        }
        return true;
    }

    void add_to(LinkReport& report) const {
        const bool failed = session_.state() == Session::State::failed;
        if (failed) report.failures.insert(ClientFlags::explain(session_.failure()));
        if (cut_off_ && !failed)
            report.failures.insert(
                "the server stopped answering; check the network, and that it is still running");
        if (!entered_ || !left_) return;
        ++report.joined;
        report.dropped += failed || cut_off_;
        report.client_seconds += to_seconds(*left_ - *entered_);
        report.stats += session_.stats();
        report.slowest_join_ms = std::max(report.slowest_join_ms, to_ms(*entered_ - started_));
    }

private:
    const ClientFlags& flags_;
    Time started_;
    Dialler dialler_;
    Autopilot pilot_;
    Session session_;
    std::optional<Time> entered_, left_;
    bool cut_off_ = false;  // when its time was up
};

SessionSettings settings_for(const ClientFlags& flags, int number, int count, bool light) {
    SessionSettings settings = flags.session_settings();
    settings.predict = !light;
    const std::string base = flags.profile.name.empty() ? "Bot" : flags.profile.name;
    const std::string suffix = count > 1 ? fmt::format(" {}", number) : "";
    settings.join.players.front().name =
        to_plain_text(base, max_name_characters - static_cast<int>(suffix.size())) + suffix;
    return settings;
}

}  // namespace

LinkReport run_swarm(const ClientFlags& flags, int count, bool light, const std::atomic<bool>& stop) {
    if (!flags.server) throw std::logic_error("bots need a server to join");
    const Address server = resolve(*flags.server);
    // Bots are nobody in particular, but a password is still only for the server that the game knows.
    const auto trusted_key =
        flags.trust_new_key ? std::nullopt : KnownServers::of_user().key_of(*flags.server);
    std::list<BotClient> clients;
    bool busy = true;
    for (Time next = Clock::now(); busy; next = std::max(next + tick_length, Clock::now())) {
        std::this_thread::sleep_until(next);
        for (int joins = 0; joins < joins_per_tick && std::ssize(clients) < count && !stop; ++joins) {
            const int number = static_cast<int>(clients.size()) + 1;
            SessionSettings settings = settings_for(flags, number, count, light);
            settings.trusted_key = trusted_key;
            clients.emplace_back(server, flags, std::move(settings), Clock::now());
        }
        busy = false;
        for (BotClient& client : clients) busy |= client.update(Clock::now(), stop);
    }
    LinkReport report{.clients = count};
    for (const BotClient& client : clients) client.add_to(report);
    return report;
}

}  // namespace kickabout
