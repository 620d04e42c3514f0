#include "tests/soak/crowd.hpp"

namespace kickabout {
namespace {

constexpr int visitors = 5;
constexpr std::array<LinkFaults, 5> links{{{}, {30, 3, 0}, {100, 20, 2}, {250, 40, 5}, {150, 70, 25}}};

template <class Items>
auto one_of(const Items& items, Random& random) {
    return items[random.next() % items.size()];
}

}  // namespace

Crowd::Crowd(TestNetwork& net, Witness& witness, std::uint32_t seed)
    : net_(net), witness_(witness), random_{seed} {
    for (int number = 1; number <= residents + visitors; ++number) {
        const auto host = IpAddress::parse("10.0.0." + std::to_string(number));
        if (!host) throw std::logic_error("there are more players than addresses");
        everyone_.push_back({"Player " + std::to_string(number), *host});
    }
    start_game(everyone_[0], {{{"Resident"}}, {.mode = Mode::football, .room = "home"}}, links[1]);
    start_game(everyone_[1], {{{"Doorman"}}, {.mode = Mode::clubhouse}}, links[0]);
    everyone_[1].game->keys.emplace();
}

void Crowd::look_after() {
    const LobbyStatus status = net_.lobby.status();
    for (Visitor& visitor : everyone_) {
        if (!visitor.game) continue;
        witness_.check_not_stuck(visitor, status);
        if (visitor.game->session.ended()) {
            kill_game(visitor);
        } else if (net_.now >= visitor.troubled_until && visitor.cut_off) {
            visitor.cut_off = visitor.game->frozen = false;
            visitor.game->set_faults(any_link());
        }
    }
}

void Crowd::stir() {
    for (Visitor& each : std::span(everyone_).subspan(residents)) {
        if (each.game && each.game->session.replica()) choose_keys(*each.game);
    }
    Visitor& visitor = any_visitor();
    if (!visitor.game) {
        if (random_.chance(15)) start_game(visitor, {any_couch(visitor), any_room()}, any_link());
    } else if (!visitor.cut_off && random_.chance(35)) {
        visitor.troubled_until = net_.now;
        random_.chance(50) ? make_request(visitor) : make_trouble(visitor);
    }
}

void Crowd::send_visitors_home() {
    for (Visitor& resident : std::span(everyone_).first(residents)) resident.game->chat = Chat(Skill::normal);
    for (Visitor& visitor : std::span(everyone_).subspan(residents)) {
        if (!visitor.game) continue;
        visitor.cut_off || random_.chance(50) ? kill_game(visitor) : visitor.game->session.leave();
    }
}

void Crowd::start_game(Visitor& visitor, const Join& join, const LinkFaults& faults) {
    const SessionSettings settings{.server_name = "the server",
                                   .join = join,
                                   .identity = visitor.identity,
                                   .predict = visitor.name == everyone_[0].name || random_.chance(50)};
    visitor.game =
        &net_.clients.emplace_back(net_.network, settings, faults, visitor.host, net_.now, random_.next());
    visitor.game->clock_drift = random_.between(-100, 100) / 1e5;
    visitor.game->on_confirmed = [this, &visitor](const World& world) {
        witness_.check_snapshot(visitor, world);
    };
    visitor.troubled_until = net_.now;
    visitor.cut_off = false;
    visitor.excuses.clear();
}

// The castle's bot searches again after each correction. Given every race, it would be most of the work.
void Crowd::choose_keys(TestClient& game) {
    game.keys.reset();
    const bool is_cheap =
        game.replica().room().map == Castle::info.default_map && game.session.stats().recent_ping_ms < 50;
    if (game.replica().stage().mode != Mode::castle || is_cheap) return;
    game.keys = Input{.move_x = static_cast<std::int8_t>(random_.between(-1, 1)), .jump = random_.chance(50)};
}

void Crowd::kill_game(Visitor& visitor) {
    net_.clients.remove_if([&](const TestClient& client) { return &client == visitor.game; });
    visitor.game = nullptr;
}

void Crowd::make_request(Visitor& visitor) {
    Session& session = visitor.game->session;
    Visitor& other = any_visitor();
    switch (random_.between(0, 6)) {
        case 0:
            return session.leave();
        case 1:
            return session.ask(
                ChooseSeat{static_cast<SeatChoice>(random_.between(0, static_cast<int>(SeatChoice::last)))});
        case 2:
            return session.change_players(any_couch(visitor));
        case 3:
            session.ask(ListRooms{});
            return session.ask(Say{"Good game"});
        case 4:
            if (!other.game || !other.game->session.welcome()) return;
            other.excuses.insert("voted out");
            return session.ask(VoteKick{other.game->session.welcome()->you});
        default:
            return session.change_room(any_room());
    }
}

void Crowd::make_trouble(Visitor& visitor) {
    TestClient& game = *visitor.game;
    const auto cut_off = [&] {
        const int seconds = random_.between(1, random_.chance(80) ? 12 : 80);
        visitor.cut_off = true;
        visitor.troubled_until = net_.now + std::chrono::seconds(seconds);
        if (seconds > 45) visitor.excuses.insert("stopped answering");
        if (!game.session.welcome()) visitor.excuses.insert("answer");
    };
    switch (random_.between(0, 6)) {
        case 0:
            return kill_game(visitor);
        case 1:
            game.frozen = true;
            return cut_off();
        case 2:
            game.set_faults({.loss_percent = 100});
            return cut_off();
        case 3:
            return game.link->close(0);
        case 4:
            if (!game.session.welcome()) return;
            visitor.excuses.insert("kicked");
            return net_.lobby.run({{command::Kick{{std::to_string(game.session.welcome()->you)}}}, {"soak"}},
                                  [](const Reply&) {});
        default:
            return game.set_faults(any_link());
    }
}

Visitor& Crowd::any_visitor() {
    return everyone_[residents + random_.next() % visitors];
}

RoomRequest Crowd::any_room() {
    const Mode mode = one_of(std::array{Mode::football, Mode::football, Mode::football, Mode::castle,
                                        Mode::castle, Mode::clubhouse, Mode::ball_pit},
                             random_);
    if (mode == Mode::football && random_.chance(30)) return {.room = "home"};
    if (random_.chance(60)) return {.mode = mode};
    return {.mode = mode,
            .team_size = random_.between(1, 4),
            .map = one_of(shipped().map_names(mode), random_),
            .rules = one_of(shipped().rules_names(mode), random_),
            .bots = random_.chance(70) ? std::optional(Skill::hard) : std::nullopt};
}

std::vector<Profile> Crowd::any_couch(const Visitor& visitor) {
    return std::vector<Profile>(random_.chance(80) ? 1 : 2, {visitor.name});
}

LinkFaults Crowd::any_link() {
    return one_of(links, random_);
}

}  // namespace kickabout
