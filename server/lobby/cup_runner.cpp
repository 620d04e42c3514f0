#include "server/lobby/cup_runner.hpp"

namespace kickabout {
namespace {

constexpr Duration time_between_looks = std::chrono::milliseconds(250);

std::string news_of(const Bracket& bracket, const Tie& tie) {
    TieResult result = tie.result;
    const int first = std::max(result.winner, 0);
    result.score = {tie.result.score[first], tie.result.score[1 - first]};
    const std::string one = bracket.name_of(tie.sides[first]), other = bracket.name_of(tie.sides[1 - first]);
    if (const std::optional<int> champion = bracket.champion())
        return fmt::format("{} wins {}!", bracket.name_of(*champion), bracket.name);
    if (result.winner == TieResult::neither)
        return fmt::format("{}: neither {} nor {} came.", bracket.name, one, other);
    return fmt::format("{}: {} beat {} ({}).", bracket.name, one, other, Bracket::describe(result));
}

bool has_yet_to_play(const Bracket& bracket, int entrant) {
    return std::ranges::any_of(bracket.ties, [&](const Tie& tie) {
        return !tie.is_decided() && std::ranges::count(tie.sides, entrant) > 0;
    });
}

}  // namespace

void CupRunner::restore(Cup cup) {
    for (Tie& tie : cup.bracket.ties) tie.room.clear();
    if (!cup_) cup_ = std::make_shared<const Cup>(std::move(cup));
}

void CupRunner::change(Cup cup, const std::string& news) {
    if (cup.bracket.phase != CupPhase::play) withdrawn_.clear();
    cup_ = std::make_shared<const Cup>(std::move(cup));
    context_.publish(CupChanged{cup_, news});
    if (!news.empty()) context_.sessions.tell_everyone(news);
}

void CupRunner::decide(int tie, const TieResult& result) {
    Cup cup = *cup_;
    cup.bracket.decide(tie, result);
    const std::string news = news_of(cup.bracket, cup.bracket.ties[tie]);
    change(std::move(cup), news);
}

void CupRunner::note(MatchResult& result, Time now) {
    const auto meeting = std::ranges::find(meetings_, result.room_id, &Meeting::room);
    if (meeting == meetings_.end() || !is_live(*meeting)) return;
    const std::optional<Team> winner = result.winner();
    if (!winner) {
        meeting->deadline = now + std::chrono::seconds(cup_->wait_seconds);  // it is to be played again
        return;
    }
    TieResult outcome{result.forfeited_by ? TieEnding::forfeit : TieEnding::played,
                      static_cast<int>(*winner),
                      {result.score_of(Team::left), result.score_of(Team::right)}};
    // Or whoever forfeits while ahead would gain on goal difference.
    if (outcome.score[outcome.winner] < outcome.score[1 - outcome.winner]) outcome.score = {};
    Cup cup = *cup_;
    cup.bracket.decide(meeting->tie, outcome);
    result.cup = cup_ = std::make_shared<const Cup>(std::move(cup));
    meeting->closes = now + result_shown;
    decided_.push_back(news_of(cup_->bracket, cup_->bracket.ties[meeting->tie]));
}

void CupRunner::tick(Time now) {
    // After their results, so that no cup is stored ahead of the match that moved it on.
    for (const std::string& news : std::exchange(decided_, {})) change(*cup_, news);
    if (!cup_ || now < next_look_ || (cup_->bracket.phase != CupPhase::play && meetings_.empty())) return;
    next_look_ = now + time_between_looks;

    std::erase_if(meetings_, [&](const Meeting& meeting) {
        if (is_live(meeting) || now < meeting.closes.value_or(now)) return false;
        empty_room(meeting.room, now);
        return true;
    });
    const Time deadline = now + std::chrono::seconds(cup_->wait_seconds);
    for (const int tie : cup_->bracket.ties_due()) {
        const auto is_its = [&](const Meeting& meeting) { return meeting.tie == tie && is_live(meeting); };
        if (std::ranges::none_of(meetings_, is_its))
            meetings_.push_back({cup_->id, tie, cup_->bracket.ties[tie].sides, deadline});
    }
    // With nobody here who has yet to play, as overnight, nobody is kept waiting and so nobody is late.
    const bool anyone_is_here =
        std::ranges::any_of(context_.sessions.table(), [this](const PlayerSession& session) {
            const std::optional<int> entrant = cup_->entrant_of(session.key);
            return session.state == SessionState::in_room && entrant &&
                   has_yet_to_play(cup_->bracket, *entrant);
        });
    for (Meeting& meeting : meetings_) {
        if (!anyone_is_here) meeting.deadline = deadline;
        if (is_live(meeting)) run(meeting, now);
    }
}

bool CupRunner::is_live(const Meeting& meeting) const {
    const Bracket& bracket = cup_->bracket;
    return meeting.cup == cup_->id && !meeting.closes && bracket.phase == CupPhase::play &&
           !bracket.ties[meeting.tie].is_decided() && bracket.ties[meeting.tie].sides == meeting.sides;
}

// One session for each key. Of two, it is the one that is already in a tie.
std::vector<PlayerSession*> CupRunner::players_of(int entrant) {
    std::vector<PlayerSession*> players;
    for (const PublicKey& key : cup_->keys[entrant]) {
        PlayerSession* found = nullptr;
        for (PlayerSession& session : context_.sessions.table()) {
            const RoomSummary* room = session.key == key ? context_.rooms.find(session.room) : nullptr;
            if (!room || session.state != SessionState::in_room || session.away_since) continue;
            if (!found || (room->state.is_tie && !room->seating.member(session.id).seats.empty()))
                found = &session;
        }
        if (found) players.push_back(found);
    }
    return players;
}

bool CupRunner::is_seeing_a_result(const PlayerSession& session) const {
    return std::ranges::any_of(
        meetings_, [&](const Meeting& meeting) { return meeting.room == session.room && meeting.closes; });
}

// Withdrawing in the middle of a tie is walking out of that match. Being taken out is not.
bool CupRunner::unseat_leavers(const Meeting& meeting, Time now) {
    bool any = false;
    for (PlayerSession& session : context_.sessions.table()) {
        const RoomSummary* room = session.room == meeting.room ? context_.rooms.find(session.room) : nullptr;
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

void CupRunner::run(Meeting& meeting, Time now) {
    if (unseat_leavers(meeting, now)) return;
    const std::array is_in_the_cup{!cup_->keys[meeting.sides[0]].empty(),
                                   !cup_->keys[meeting.sides[1]].empty()};
    if (!is_in_the_cup[0] || !is_in_the_cup[1]) return award_walkover(meeting, is_in_the_cup);
    const Sides sides{players_of(meeting.sides[0]), players_of(meeting.sides[1])};
    call(meeting, sides, now);

    const RoomSummary* room = context_.rooms.find(meeting.room);
    name_room(meeting.tie, room ? room->settings.name : "");
    if (room && (room->phase != Phase::warmup || room->state.paused)) {
        // Should it come back to a warm-up, as by a restart, the wait begins again.
        meeting.deadline = now + std::chrono::seconds(cup_->wait_seconds);
        meeting.kick_off.reset();
        return;
    }
    const std::array came{!sides[0].empty(), !sides[1].empty()};
    if (now >= meeting.deadline && !(came[0] && came[1])) return award_walkover(meeting, came);
    const auto is_there = [&](const PlayerSession* session) { return session->room == meeting.room; };
    const auto is_set = [&](int side) {
        return std::ranges::all_of(sides[side], is_there) &&
               (now >= meeting.deadline || sides[side].size() == cup_->keys[meeting.sides[side]].size());
    };
    meeting.kick_off =
        is_set(0) && is_set(1) ? std::optional(meeting.kick_off.value_or(now + warm_up)) : std::nullopt;
    if (meeting.kick_off && now >= *meeting.kick_off)
        context_.rooms.apply(meeting.room, StewardCommand{steward::Start{}}, now);
}

void CupRunner::call(Meeting& meeting, const Sides& sides, Time now) {
    for (const Team team : {Team::left, Team::right}) {
        const auto side = static_cast<std::size_t>(team);
        for (PlayerSession* session : sides[side]) {
            const RoomSummary* room = context_.rooms.find(meeting.room);
            const Member* member = room ? room->seating.find(session->id) : nullptr;
            if ((member && !member->seats.empty()) || is_seeing_a_result(*session)) continue;
            if (!room) meeting.room = open_room(meeting);
            room = context_.rooms.find(meeting.room);
            const Member wanted{
                session->id, {{}}, team == Team::left ? SeatChoice::left_team : SeatChoice::right_team};
            if (!room || !room->seating.has_seats_for(wanted)) continue;
            make_way_in(*room, now);
            context_.requests.call_to(*session, meeting.room, team, now);
            const auto seconds_left =
                std::chrono::ceil<std::chrono::seconds>(std::max(meeting.deadline - now, Duration{}));
            context_.sessions.tell(
                *session,
                fmt::format("{}: you play {}. Whoever is not here in {} s forfeits.", cup_->bracket.name,
                            cup_->bracket.name_of(meeting.sides[1 - side]), seconds_left.count()));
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

// It is not held to max-rooms, since a cup can't wait for space.
RoomId CupRunner::open_room(const Meeting& meeting) {
    Cup cup = *cup_;
    const std::array names{cup.bracket.name_of(meeting.sides[0]), cup.bracket.name_of(meeting.sides[1])};
    const RoomSettings settings{
        .name = context_.matchmaker.free_name(fmt::format("Cup: {} v {}", names[0], names[1])),
        .stage = cup.stage,
        .seed = random_.next(),
        .quick_match = false,
        .state_at_first = {.is_tie = true, .locked = true, .ready_check = true, .team_names = names}};
    try {
        return context_.rooms.open(context_.matchmaker.updated(settings), context_.content.catalogue)
            .settings.id;
    } catch (const std::runtime_error& error) {
        // Its map or rules have gone since it was opened.
        const StageChoice usual{.team_size = cup.stage.team_size, .limits = cup.stage.limits};
        if (cup.stage.map.empty() && cup.stage.rules.empty()) return 0;
        cup.stage = usual;
        change(std::move(cup), fmt::format("The cup moves to the usual pitch and rules: {}", error.what()));
        return 0;
    }
}

// For those who would watch. It is not worth storing.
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

// If neither side came, a knockout still needs someone to go on, and takes the better seed.
void CupRunner::award_walkover(const Meeting& meeting, const std::array<bool, 2>& came) {
    int winner = came[0] ? 0 : came[1] ? 1 : TieResult::neither;
    if (winner == TieResult::neither && cup_->bracket.format == CupFormat::knockout)
        winner = meeting.sides[1] < meeting.sides[0];
    decide(meeting.tie, {TieEnding::no_show, winner});
}

}  // namespace kickabout
