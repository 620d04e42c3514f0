#include "server/room/steward.hpp"

#include <utility>

#include "shared/sim/step.hpp"

namespace kickabout {
namespace {

// Between one series and the next.
bool is_at_rest(const Game& game) {
    const Phase phase = game.world().phase;
    return phase == Phase::warmup ||
           (phase == Phase::over && !outcome_of(game.world(), game.stage(), 0).plays_on);
}

}  // namespace

void Steward::carry_out(const StewardCommand& command, Game& game) {
    std::visit([&](const auto& each) { this->handle(each, game); }, command);
    if (state_.locked) game.lock_seats();
}

SeatChoice Steward::admit(PersonId id, SeatChoice wanted, const Game& game) {
    if (game.settings().has_owner && state_.owner == 0) state_.owner = id;
    return may_choose_seat(id) ? wanted : SeatChoice::watch;
}

// Or an owner who was losing could pause until their rival gave up.
void Steward::note_leaving(PersonId id, Game& game) const {
    if (state_.paused && !state_.is_tie && id != state_.owner) game.excuse(id);
}

void Steward::note_exit(PersonId id, const Game& game) {
    std::erase(state_.ready, id);
    if (id != state_.owner) return;
    const std::vector<Member>& members = game.seating().members();
    const auto heir = std::ranges::min_element(members, {}, &Member::away);
    state_.owner = heir == members.end() ? 0 : heir->id;
}

void Steward::wait_out_pause() {
    if (ticks_to_resume_ == 0) return;
    state_.resumes_in = (--ticks_to_resume_ + ticks_per_second - 1) / ticks_per_second;
    state_.paused = ticks_to_resume_ > 0;
}

void Steward::before_step(Game& game) {
    const bool at_rest = state_.ready_check && info_of(game.stage().mode).has_teams && is_at_rest(game);
    if (std::exchange(was_at_rest_, at_rest) != at_rest) {
        released_ = false;
        state_.ready.clear();
    }
    if (at_rest && everyone_is_ready(game)) game.let_bots_in();
    // It stays held until the last moment, in case someone else sits down first.
    const auto is_manned = [&](int side) {
        for (int seat = side; seat < game.stage().seats; seat += 2) {
            if (game.world().players()[seat].present) return true;
        }
        return false;
    };
    state_.holding = at_rest && !((released_ || everyone_is_ready(game)) && is_manned(0) && is_manned(1));
    game.hold_kick_off(state_.holding);
}

bool Steward::everyone_is_ready(const Game& game) const {
    const auto is_waited_for = [this](const Member& member) {
        return !member.seats.empty() && !state_.is_ready(member.id);
    };
    return game.seating().free_seats() < game.stage().seats &&
           std::ranges::none_of(game.seating().members(), is_waited_for);
}

void Steward::end_pause() {
    state_.paused = false;
    state_.resumes_in = ticks_to_resume_ = 0;
}

void Steward::handle(const steward::Start&, Game& game) {
    released_ = true;
    game.let_bots_in();
}

void Steward::handle(const steward::Restart&, Game& game) {
    end_pause();
    game.repeat_round();
}

void Steward::handle(const steward::Shuffle&, Game& game) {
    handle(steward::Restart{}, game);
    game.shuffle_sides();
}

void Steward::handle(const steward::Swap&, Game& game) {
    handle(steward::Restart{}, game);
    game.swap_sides();
    std::swap(state_.team_names[0], state_.team_names[1]);
}

void Steward::handle(const steward::SetPaused& change, Game&) {
    state_.paused |= change.paused;
    state_.resumes_in = state_.paused && !change.paused ? RoomState::resume_seconds : 0;
    ticks_to_resume_ = state_.resumes_in * ticks_per_second;
}

void Steward::handle(const steward::SetLocked& change, Game&) {
    state_.locked = change.locked;
}

void Steward::handle(const steward::SetReadyCheck& change, Game& game) {
    state_.ready_check = change.on;
    before_step(game);
}

void Steward::handle(const steward::SetReady& change, Game&) {
    std::erase(state_.ready, change.id);
    if (change.ready) state_.ready.push_back(change.id);
}

void Steward::handle(const steward::Move& move, Game& game) {
    const std::vector<int>& seats = game.seating().member(move.id).seats;
    const auto stays = [&](int seat) {
        return move.to == SeatChoice::play ||
               move.to == (team_of(seat) == Team::left ? SeatChoice::left_team : SeatChoice::right_team);
    };
    if (!std::ranges::all_of(seats, stays)) game.excuse(move.id);
    game.choose_seat(move.id, move.to);
}

void Steward::handle(const steward::HandOver& change, Game&) {
    state_.owner = change.id;
}

void Steward::handle(const steward::NameTeam& change, Game&) {
    state_.team_names[static_cast<std::size_t>(change.team)] = change.name;
}

void Steward::handle(const steward::ChangeStage& change, Game& game) {
    end_pause();
    state_.ready.clear();
    game.change_stage(change.stage, change.bots);
}

}  // namespace kickabout
