#include "server/lobby/cup_runner.hpp"

namespace kickabout {
namespace {

constexpr Duration time_between_looks = std::chrono::milliseconds(250);

Notice news_of(const Bracket& bracket, const Tie& tie) {
    TieResult result = tie.result;
    const int first = std::max(result.winner, 0);
    result.score = {tie.result.score[first], tie.result.score[1 - first]};
    const std::string one = bracket.name_of(tie.sides[first]), other = bracket.name_of(tie.sides[1 - first]);
    if (const std::optional<int> champion = bracket.champion())
        return {notices::cup_won, bracket.name_of(*champion), bracket.name};
    if (bracket.phase == CupPhase::over) return {notices::cup_without_winner, bracket.name};
    const bool is_level = result.ending == TieEnding::level;
    if (result.winner == TieResult::neither)
        return is_level ? Notice{notices::tie_level, bracket.name, one, other}
                        : Notice{notices::tie_unplayed, bracket.name, one, other};
    if (is_level) return {notices::tie_goes_to_seed, bracket.name, one, other, one};
    return {notices::tie_won, bracket.name, one, other, Bracket::describe(result)};
}

}  // namespace

void CupRunner::restore(Cup cup) {
    for (Tie& tie : cup.bracket.ties) tie.room.clear();
    cup.bracket.stopped = cup.bracket.phase == CupPhase::play;
    if (!cup_) cup_ = std::make_shared<const Cup>(std::move(cup));
}

std::optional<SavedTie> CupRunner::tie_in(RoomId room) const {
    const auto due = std::ranges::find(due_, room, &DueTie::room);
    if (due == due_.end()) return std::nullopt;
    return SavedTie{due->cup, due->tie, due->sides, due->replays};
}

bool CupRunner::adopt(RoomId room, const SavedTie& tie, Time now) {
    if (!cup_ || tie.tie < 0 || tie.tie >= std::ssize(cup_->bracket.ties)) return false;
    const DueTie due{.cup = tie.cup,
                     .tie = tie.tie,
                     .sides = tie.sides,
                     .deadline = now + std::chrono::seconds(cup_->wait_seconds),
                     .room = room,
                     .replays = tie.replays};
    if (!is_live(due)) return false;
    due_.push_back(due);
    now_ = now;
    tell_rooms();
    return true;
}

void CupRunner::change(Cup cup, const Notice& news, const std::optional<CupChanged::Correction>& correction) {
    if (cup.bracket.phase != CupPhase::play) withdrawn_.clear();
    cup_ = std::make_shared<const Cup>(std::move(cup));
    context_.publish(CupChanged{cup_, in_english(news), correction});
    tell_rooms();
    if (!news.empty()) context_.sessions.tell_everyone(news);
}

void CupRunner::decide(int tie, const TieResult& result,
                       const std::optional<CupChanged::Correction>& correction) {
    Cup cup = *cup_;
    cup.bracket.decide(tie, result);
    const Notice news = news_of(cup.bracket, cup.bracket.ties[tie]);
    change(std::move(cup), news, correction);
}

void CupRunner::note_stall() {
    set_stopped(true);
    for (DueTie& due : due_) due.replays = 0;
}

Notice CupRunner::note(MatchResult& result, Time now) {
    // Without a limit, two sides could agree to drop their links for ever.
    constexpr int most_replays = 3;
    const auto due = std::ranges::find(due_, result.room_id, &DueTie::room);
    if (due == due_.end() || !is_live(*due)) return {};
    const std::optional<Team> winner = result.winner();
    const std::array score{result.score_of(Team::left), result.score_of(Team::right)};
    TieResult outcome;
    if (winner) {
        outcome = {result.forfeited_by ? TieEnding::forfeit : TieEnding::played, static_cast<int>(*winner),
                   score};
        // Otherwise whoever forfeits while ahead would gain on goal difference.
        if (score[outcome.winner] < score[1 - outcome.winner]) outcome.score = {};
    } else if (result.interruption == Interruption::extra_time) {
        outcome = without_a_winner(*due, TieEnding::level, score);
    } else if (result.interruption != Interruption::organiser && ++due->replays > most_replays) {
        outcome = without_a_winner(*due, TieEnding::forfeit);
    } else {
        if (result.interruption == Interruption::outage) set_stopped(true);
        due->deadline = now + std::chrono::seconds(cup_->wait_seconds);
        return {};
    }
    Cup cup = *cup_;
    cup.bracket.decide(due->tie, outcome);
    result.cup = cup_ = std::make_shared<const Cup>(std::move(cup));
    due->closes = now + result_shown;
    return news_of(cup_->bracket, cup_->bracket.ties[due->tie]);
}

void CupRunner::take_out(const PublicKey& key) {
    if (cup_ && cup_->bracket.phase < CupPhase::over && cup_->entrant_of(key)) change(cup_->without(key));
}

void CupRunner::tell_rooms() {
    for (const DueTie& due : due_) {
        order::FollowCup news{.is_stopped = cup_->bracket.stopped, .tie_is_over = !is_live(due)};
        for (const int side : {0, 1})
            news.players[side] = news.tie_is_over ? 0 : static_cast<int>(cup_->keys[due.sides[side]].size());
        context_.rooms.apply(due.room, news, now_);
    }
}

void CupRunner::tick(Time now) {
    now_ = now;
    if (!cup_ || now < next_look_ || (cup_->bracket.phase != CupPhase::play && due_.empty())) return;
    next_look_ = now + time_between_looks;

    const Time deadline = now + std::chrono::seconds(cup_->wait_seconds);
    for (const int tie : cup_->bracket.ties_due()) {
        const auto is_its = [&](const DueTie& due) { return due.tie == tie && is_live(due); };
        if (std::ranges::none_of(due_, is_its))
            due_.push_back({cup_->id, tie, cup_->bracket.ties[tie].sides, deadline});
    }
    stop_or_go_on();
    // Nobody is late while nobody is kept waiting.
    const bool anyone_waits =
        std::ranges::any_of(context_.sessions.table(), [this](const PlayerSession& session) {
            return session.state == SessionState::in_room && cup_->has_a_tie_to_come_for(session.key);
        });
    for (DueTie& due : due_) {
        if (cup_->bracket.stopped || !anyone_waits) due.deadline = deadline;
        if (cup_->bracket.stopped) due.waits_until.reset();
        if (is_live(due)) run(due, now);
    }
    // This comes last, so that those with another tie go straight to it.
    std::erase_if(due_, [&](const DueTie& due) {
        if (is_live(due) || now < due.closes.value_or(now)) return false;
        empty_room(due.room, now);
        return true;
    });
}

// Only entrants with a tie to come count.
std::set<int> CupRunner::entrants_here() const {
    std::set<int> here;
    for (const PlayerSession& session : context_.sessions.table()) {
        const std::optional<int> entrant =
            session.is_welcomed() ? cup_->entrant_of(session.key) : std::nullopt;
        if (entrant && cup_->bracket.has_yet_to_play(*entrant)) here.insert(*entrant);
    }
    return here;
}

// The change is not stored, since every restart stops the cup anyway.
void CupRunner::set_stopped(bool stopped) {
    if (!cup_ || cup_->bracket.phase != CupPhase::play || cup_->bracket.stopped == stopped) return;
    Cup cup = *cup_;
    cup.bracket.stopped = stopped;
    cup_ = std::make_shared<const Cup>(std::move(cup));
    tell_rooms();
}

void CupRunner::stop_or_go_on() {
    const Bracket& bracket = cup_->bracket;
    const std::size_t here = entrants_here().size();
    goes_on_for_one_ &= here == 1;
    int with_ties = 0;
    for (int entrant = 0; entrant < std::ssize(bracket.entrants); ++entrant)
        with_ties += bracket.has_yet_to_play(entrant);
    // Otherwise the last to go home would win the league by no-shows.
    const bool one_is_left_behind =
        here == 1 && with_ties > 2 && bracket.format == CupFormat::round_robin && !goes_on_for_one_;
    if (!bracket.stopped) return set_stopped(here == 0 || one_is_left_behind);
    set_stopped(std::ranges::none_of(due_, [this](const DueTie& due) {
        return is_live(due) && !players_of(due.sides[0]).empty() && !players_of(due.sides[1]).empty();
    }));
}

bool CupRunner::is_live(const DueTie& due) const {
    const Bracket& bracket = cup_->bracket;
    return due.cup == cup_->id && !due.closes && bracket.phase == CupPhase::play &&
           !bracket.ties[due.tie].is_decided() && bracket.ties[due.tie].sides == due.sides;
}

// Gives one session for each key. If a key has two, it picks the one that is already in a tie.
std::vector<PlayerSession*> CupRunner::players_of(int entrant) {
    std::vector<PlayerSession*> players;
    for (const PublicKey& key : cup_->keys[entrant]) {
        PlayerSession* found = nullptr;
        for (PlayerSession& session : context_.sessions.table()) {
            const RoomSummary* room = session.key == key ? context_.rooms.find(session.room) : nullptr;
            if (!room || session.state != SessionState::in_room || session.away_since ||
                session.is_in_doubt())
                continue;
            if (!found || (room->state.is_tie && !room->seating.member(session.id).seats.empty()))
                found = &session;
        }
        if (found) players.push_back(found);
    }
    return players;
}

bool CupRunner::is_seeing_a_result(const PlayerSession& session, Time now) const {
    return std::ranges::any_of(
        due_, [&](const DueTie& due) { return due.room == session.room && now < due.closes.value_or(now); });
}

// A rated match may finish first, or else a cup would be a way out of losing it.
bool CupRunner::waits_for_their_match(DueTie& due, const PlayerSession& session, Time now) {
    const RoomSummary* room = context_.rooms.find(session.room);
    if (!room || session.room == due.room || !room->seating.side_played_for(session.key) ||
        room->seating.member(session.id).seats.empty())
        return false;
    if (!due.waits_until) {
        due.waits_until = now + wait_for_a_match;
        context_.sessions.send(session, Notice{notices::tie_due, cup_->bracket.name});
    }
    if (now < *due.waits_until) return true;
    context_.rooms.apply(session.room, order::Interrupt{Interruption::cup}, now);
    return false;
}

// Withdrawing in the middle of a tie is walking out of that match. Being taken out is not.
bool CupRunner::unseat_leavers(const DueTie& due, Time now) {
    bool any = false;
    for (PlayerSession& session : context_.sessions.table()) {
        const RoomSummary* room = session.room == due.room ? context_.rooms.find(session.room) : nullptr;
        if (!room || room->seating.member(session.id).seats.empty() || cup_->entrant_of(session.key))
            continue;
        if (std::erase(withdrawn_, session.key) > 0) {
            context_.requests.walk_to_clubhouse(session, now);
        } else {
            context_.requests.send_to_clubhouse(session, now);
        }
        any = true;
    }
    return any;
}

void CupRunner::run(DueTie& due, Time now) {
    if (unseat_leavers(due, now)) return;
    const std::array is_in_the_cup{!cup_->keys[due.sides[0]].empty(), !cup_->keys[due.sides[1]].empty()};
    if (!is_in_the_cup[0] || !is_in_the_cup[1]) return award_walkover(due, is_in_the_cup);
    const Sides sides{players_of(due.sides[0]), players_of(due.sides[1])};
    const RoomSummary* room = context_.rooms.find(due.room);
    if (room && (room->has_kicked_off || room->state.paused)) {
        // Should the room come back to a warm-up, as by a restart, the wait begins again.
        due.deadline = now + std::chrono::seconds(cup_->wait_seconds);
    } else if (now >= due.deadline && !cup_->bracket.stopped && (!room || room->phase == Phase::warmup)) {
        stop_waiting(due, sides, now);
    }
    if (!is_live(due)) return;
    if (!cup_->bracket.stopped) call(due, sides, now);
    room = context_.rooms.find(due.room);
    name_room(due.tie, room ? room->settings.name : "");
}

// This looks before anyone is called again, so that walking out of the room over and over gains no time.
void CupRunner::stop_waiting(const DueTie& due, const Sides& sides, Time now) {
    const RoomSummary* room = context_.rooms.find(due.room);
    const auto is_seated = [&](const PlayerSession* session) {
        return room && session->room == due.room && !room->seating.member(session->id).seats.empty();
    };
    const auto seated = [&](int side) { return std::ranges::count_if(sides[side], is_seated); };
    if (seated(0) == 0 || seated(1) == 0) return award_walkover(due, {seated(0) > 0, seated(1) > 0});
    context_.rooms.apply(due.room, ControlOrder{control::Start{}}, now);
}

void CupRunner::call(DueTie& due, const Sides& sides, Time now) {
    for (const Team team : {Team::left, Team::right}) {
        const auto side = static_cast<std::size_t>(team);
        for (PlayerSession* session : sides[side]) {
            const RoomSummary* room = context_.rooms.find(due.room);
            const Member* member = room ? room->seating.find(session->id) : nullptr;
            if (member && !member->seats.empty()) continue;
            const bool is_held_up =
                is_seeing_a_result(*session, now) || waits_for_their_match(due, *session, now);
            if (!room && !is_held_up) {
                due.room = open_room(due);
                tell_rooms();
            }
            room = context_.rooms.find(due.room);
            // Nobody is late for a tie that they can't be called to yet.
            if (is_held_up || !room) {
                due.deadline = std::max(due.deadline, now + std::chrono::seconds(CupTie::warm_up_seconds));
                continue;
            }
            const Member wanted{
                session->id, {{}}, team == Team::left ? SeatChoice::left_team : SeatChoice::right_team};
            if (!room->seating.has_seats_for(wanted)) continue;
            make_way_in(*room, now);
            context_.requests.call_to(*session, due.room, team, now);
            const auto seconds_left =
                std::chrono::ceil<std::chrono::seconds>(std::max(due.deadline - now, Duration{}));
            context_.sessions.send(*session,
                                   Notice{notices::tie_called, cup_->bracket.name,
                                          cup_->bracket.name_of(due.sides[1 - side]), seconds_left.count()});
        }
    }
}

// In a full room, the last to have come to watch gives way to a player.
void CupRunner::make_way_in(const RoomSummary& room, Time now) {
    const std::vector<Member>& members = room.seating.members();
    if (std::ssize(members) < max_room_people) return;
    const auto last = std::find_if(members.rbegin(), members.rend(),
                                   [](const Member& member) { return member.seats.empty(); });
    if (PlayerSession* session = context_.sessions.table().find(last->id))
        context_.requests.send_to_clubhouse(*session, now);
}

// A tie's room is not held to max-rooms, since a cup can't wait for space.
RoomId CupRunner::open_room(const DueTie& due) {
    Cup cup = *cup_;
    const std::array names{cup.bracket.name_of(due.sides[0]), cup.bracket.name_of(due.sides[1])};
    const RoomSettings settings{
        .name = context_.matchmaker.free_name(name_for_a_tie(names)),
        .stage = cup.stage,
        .seed = random_.next(),
        .quick_match = false,
        .state_at_first = {.is_tie = true, .locked = true, .ready_check = true, .team_names = names}};
    try {
        return context_.rooms.open(context_.matchmaker.updated(settings), context_.content.catalogue)
            .settings.id;
    } catch (const std::runtime_error& error) {
        // The cup's map or rules have gone since it was opened.
        const StageChoice usual{.team_size = cup.stage.team_size, .limits = cup.stage.limits};
        if (cup.stage.map.empty() && cup.stage.rules.empty()) return 0;
        cup.stage = usual;
        change(std::move(cup), {notices::cup_moves, error.what()});
        return 0;
    }
}

// The name is for those who would watch, and is not worth storing.
void CupRunner::name_room(int tie, const std::string& name) {
    if (cup_->bracket.ties[tie].room == name) return;
    Cup cup = *cup_;
    cup.bracket.ties[tie].room = name;
    cup_ = std::make_shared<const Cup>(std::move(cup));
}

void CupRunner::empty_room(RoomId room, Time now) {
    for (PlayerSession& session : context_.sessions.table()) {
        if (room != 0 && session.room == room) context_.requests.send_to_clubhouse(session, now);
    }
}

// A knockout still needs someone to go on, and takes the better seed of those who are still in the cup.
TieResult CupRunner::without_a_winner(const DueTie& due, TieEnding ending,
                                      const std::array<int, 2>& score) const {
    const auto claim = [&](int side) {
        return std::pair(!cup_->keys[due.sides[side]].empty(), -due.sides[side]);
    };
    const int better = claim(1) > claim(0) ? 1 : 0;
    const bool goes_on = cup_->bracket.format == CupFormat::knockout && claim(better).first;
    return {ending, goes_on ? better : TieResult::neither, score};
}

void CupRunner::award_walkover(const DueTie& due, const std::array<bool, 2>& came) {
    decide(due.tie, came[0] || came[1] ? TieResult{TieEnding::no_show, came[0] ? 0 : 1}
                                       : without_a_winner(due, TieEnding::no_show));
}

}  // namespace kickabout
