#include "client/session/trace.hpp"

#include <fmt/format.h>

#include <cstring>

#include "shared/sim/step.hpp"
#include "shared/system/log.hpp"

namespace kickabout {

Trace::Trace(const std::filesystem::path& file) : path_(file), file_(file) {
    if (!file_)
        throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), std::strerror(errno)));
}

// Only numbers and the game's own words go in, so nothing needs escaping.
void Trace::write(std::string_view kind, const Replica& replica, const World& world, const Smoother* drawn) {
    if (!file_) return;
    const std::vector<int>& own_seats = replica.room().seats;
    const double size = replica.stage().rules.player.drawn_size;
    std::string me = "null", others;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        const Player& player = world.players()[seat];
        const Point corner =
            (drawn ? drawn->player(seat) : Point::from(player.position)) - Point{size / 2, size};
        const std::string place = fmt::format(R"("x":{:.2f},"y":{:.2f})", corner.x, corner.y);
        if (!own_seats.empty() && seat == own_seats.front()) {
            me = fmt::format(R"({{{},"state":"{}"}})", place, name_of(player.state));
        } else if (player.present) {
            others += fmt::format(R"({}{{"seat":{},{}}})", others.empty() ? "" : ",", seat, place);
        }
    }
    std::string balls;
    for (int index = 0; index < world.ball_count; ++index) {
        const Point centre = drawn ? drawn->ball(index) : Point::from(world.balls()[index].position);
        balls += fmt::format("{}[{:.2f},{:.2f}]", index > 0 ? "," : "", centre.x, centre.y);
    }
    std::array<int, 2> score{};
    for (int seat = 0; seat < std::min(2, world.seat_count) && info_of(replica.stage().mode).has_teams;
         ++seat)
        score[static_cast<std::size_t>(team_of(seat))] = outcome_of(world, replica.stage(), seat).score;
    file_ << fmt::format(
                 R"({{"kind":"{}","ms":{:.1f},"tick":{},"mode":"{}","phase":"{}","me":{},"balls":[{}],)"
                 R"("score":[{},{}],"others":[{}]}})",
                 kind, to_ms(Clock::now().time_since_epoch()), world.tick, info_of(replica.stage().mode).name,
                 name_of(world.phase), me, balls, score[0], score[1], others)
          << std::endl;  // Flushing lets the trace be followed live.
    if (!file_) log_warning(fmt::format("tracing stopped: {}: {}", path_.string(), std::strerror(errno)));
}

}  // namespace kickabout
