#include "shared/bot/modes/football_bot.hpp"

#include <utility>

#include "shared/bot/modes/football_judge.hpp"
#include "shared/sim/fixtures.hpp"

namespace kickabout {
namespace {

// These are in the units of `worth_of`. They and the constants below were fitted to the bot_matches
// benchmark.
constexpr double nothing = -10 * worth_of_a_goal, poor_shot = 300, fair_shot = 700, good_shot = 850;
constexpr double cost_of_charging = 150, worth_of_more_power = 200;
// The bot must be this many ticks ahead of any rival to try each of these.
constexpr int spare_ticks = 6, ticks_to_dribble = 31, ticks_to_trap = 85, ticks_to_step_out = 25;
constexpr int ticks_between_moods = 80, mood_swing = 10, boldness_without_charge = 9;
constexpr int retreat = 220;  // The bot drops this many pixels back from a ball that a rival will have.

FootballStyle within_rules(FootballStyle style, const FootballRules& rules) {
    // With no shot that beats a keeper at home, caution would make every match a goalless one.
    if (!rules.charge.on) style.boldness = boldness_without_charge;
    style.charges &= rules.charge.on;
    style.dashes &= rules.dash.on;
    style.bicycles &= rules.bicycle.on;
    style.traps &= rules.trap.on;
    return style;
}

}  // namespace

FootballBot::FootballBot(const Stage& stage, int seat, const FootballStyle& style, std::uint32_t seed)
    : pitch_(stage, team_of(seat)),
      seat_(seat),
      style_(within_rules(style, stage.rules.football)),
      random_{seed} {}

Input FootballBot::think(const World& world) {
    const Football& match = std::get<Football>(world.mode);
    if (sight_.watch(world, seat_, pitch_.stage.rules.player))
        ticks_until_plan_ = std::min(ticks_until_plan_, 2);
    if (world.phase == Phase::over)
        return {.action = world.ticks_in_phase() == 4 * ticks_per_second ? Action::kick : Action::none};
    if (world.phase == Phase::goal || world.phase == Phase::countdown) {
        ticks_until_plan_ = 0;
        return {.action = match.may_skip_replay(world, seat_) ? Action::kick : Action::none};
    }
    if (--ticks_until_plan_ <= 0) make_plan(world);
    if (plan_.hesitates) return {};

    const Situation now = situation(world);
    const Player& me = now.me();
    const Swing& swing = match.footballers[seat_].swing;
    // On ice the bot lets go of the key early, by about as far as it will slide.
    const Fixed to_go =
        plan_.x - me.position.x - (is_icy(pitch_.stage.level, me.position) ? me.velocity.x * 8 : 0);
    Input input{
        .move_x = static_cast<std::int8_t>(abs(to_go) > now.rules().player.run_speed ? sign(to_go) : 0),
        .jump = plan_.jumps};
    if (const int direction = std::exchange(plan_.dash, 0); direction != 0)
        return {.move_x = static_cast<std::int8_t>(direction), .action = Action::dash};
    if (swing.ticks > 0) {
        input.charge = me.input.charge && keeps_charging(now, swing);
        input.move_y = input.charge && plan_.traps && will_touch(now);
        // Running back would turn the pass round.
        if (swing.stroke == Stroke::pass && !swing.struck && input.move_x != pitch_.forward) input.move_x = 0;
    } else if (plan_.charges) {
        input.action = Action::kick;
        input.charge = true;
    } else if (const std::optional<Stroke> stroke = choose_stroke(now)) {
        input.action = stroke == Stroke::lob ? Action::lob : Action::kick;
        input.move_y = stroke > Stroke::lob;
    } else {
        input.move_y = (plan_.traps && will_touch(now)) || is_stranded(now);
    }
    return input;
}

void FootballBot::make_plan(const World& world) {
    ticks_until_plan_ = style_.decision_ticks;
    if (random_.between(1, ticks_between_moods) <= style_.decision_ticks) {
        boldness_ = style_.boldness + random_.between(-mood_swing, mood_swing);
        thinks_of_charging_ = random_.chance(style_.power_play);
    }
    sight_.foresee(world, pitch_, style_.reaction_ticks);
    plan_ = {.hesitates = random_.chance(style_.hesitation),
             .timing_error = random_.between(-style_.mistiming, style_.mistiming),
             .rivals_ticks = ticks_until_rivals_play(world, sight_, pitch_)};
    const Interception interception = choose_place(world);
    plan_.x = interception.x + random_.between(-style_.misjudgement, style_.misjudgement) * pitch_.forward;
    if (!random_.chance(style_.alertness)) return;

    const Situation now = situation(world);
    const Footballer& me = std::get<Football>(world.mode).footballers[seat_];
    plan_.dribbles = wants_to_dribble(interception);
    if (plan_.dribbles) plan_.x += pitch_.stage.rules.player.width * pitch_.forward;
    plan_.traps = style_.traps && !now.has_cold_feet() && !plan_.dribbles;
    plan_.dash = style_.dashes && !now.has_cold_feet() && me.dash.kind == Dash::Kind::none
                     ? choose_dash(now, interception)
                     : 0;
    plan_.jumps = now.me().grounded && !me.swing.is_charging() && wants_to_jump(now, interception);
    plan_.charges = style_.charges && !now.has_cold_feet() && thinks_of_charging_ && !plan_.jumps &&
                    wants_to_charge(now, interception);
}

// When the bot is to hold a post and does not expect the ball, this gives an interception far in the future.
Interception FootballBot::choose_place(const World& world) {
    const Player& me = world.players()[seat_];
    const PlayerRules& body = pitch_.stage.rules.player;
    const Interception by_head = interception_for(me, sight_, pitch_, body.height + 22),
                       by_foot = interception_for(me, sight_, pitch_, body.height * 2 / 3);
    const bool rivals_are_first = plan_.rivals_ticks + boldness_ < by_head.ticks;
    const auto post = [](Fixed x) { return Interception{.ticks = 4 * Sight::foresight_ticks, .x = x}; };
    const std::optional<int> concedes_in = sight_.ticks_to_concede();
    if (const auto x = post_for(seat_, world, sight_, pitch_, rivals_are_first)) return post(*x);
    const bool can_step_out = !style_.camps && !concedes_in && plan_.rivals_ticks > ticks_to_step_out;
    if (situation(world).has_cold_feet() && rivals_are_first && can_step_out)
        return post(pitch_.upfield(pitch_.width * pitch_.stage.rules.football.cold_feet.depth + body.width));

    const bool is_alone = !situation(world).has_team_mate();
    const bool is_out_of_bounds = style_.camps && pitch_.upfield(by_head.x) > pitch_.width / 4;
    if ((rivals_are_first && is_alone) || is_out_of_bounds || (concedes_in && *concedes_in < by_head.ticks))
        return post(keepers_post(sight_, pitch_));
    if (rivals_are_first) return post(by_head.x - retreat * pitch_.forward);
    const bool can_wait = by_foot.ticks + spare_ticks < plan_.rivals_ticks &&
                          by_foot.ticks < concedes_in.value_or(by_foot.ticks + 9) - 8;
    return can_wait ? by_foot : by_head;
}

bool FootballBot::wants_to_dribble(const Interception& interception) const {
    const Ball& ball = sight_.ball_in(0);
    const Fixed ahead = pitch_.upfield(ball.position.x);
    return interception.ticks < 12 && plan_.rivals_ticks > ticks_to_dribble &&
           pitch_.height_of(ball) < 2 * ball.radius && ball.velocity.x * pitch_.forward > -2 &&
           (!style_.camps || ahead < pitch_.width / 5);
}

bool FootballBot::wants_to_jump(const Situation& now, const Interception& interception) const {
    if (style_.bicycles && !now.has_cold_feet() &&
        worth_of_jump_and_bicycle(now).value_or(nothing) > fair_shot)
        return true;
    const bool is_urgent = sight_.ticks_to_concede() || plan_.rivals_ticks < interception.ticks + spare_ticks;
    return (is_urgent && header_after_jump(now)) || must_hurdle(now);
}

// When running back, the bot jumps over an opponent, and over the ball too unless it can trap that.
bool FootballBot::must_hurdle(const Situation& now) const {
    const Player& me = now.me();
    const PlayerRules& body = now.rules().player;
    const auto in_the_way = [&](Vec2 position) {
        const Fixed behind = (me.position.x - position.x) * pitch_.forward;
        return behind > 0 && behind < 2 * body.width && position.y > me.position.y - body.height;
    };
    if ((me.position.x - plan_.x) * pitch_.forward < body.width / 2) return false;
    for (int seat = 1 - seat_ % 2; seat < now.world.seat_count; seat += 2) {
        const Player& opponent = now.world.players()[seat];
        if (opponent.present && in_the_way(opponent.position)) return true;
    }
    return !style_.traps && in_the_way(sight_.ball_in(style_.decision_ticks).position);
}

bool FootballBot::wants_to_charge(const Situation& now, const Interception& interception) const {
    const FootballRules& rules = now.rules().football;
    const int lost_ticks = rules.kick.wind_up_ticks + Swing::slow_tap_ticks + Swing::release_ticks;
    const int last_chance = std::min(plan_.rivals_ticks - spare_ticks, lost_ticks + rules.charge.ticks + 8);
    if (!now.me().grounded || interception.ticks > last_chance) return false;
    double best_charged = nothing, best_tapped = nothing;
    for (int ticks = lost_ticks + 4; ticks <= last_chance; ticks += 6)
        best_charged = std::max(
            best_charged,
            worth_of_charge(ticks - lost_ticks + Swing::slow_tap_ticks, ticks, now).value_or(nothing));
    if (best_charged == nothing || (plan_.dribbles && best_charged < good_shot)) return false;
    for (const Stroke stroke : {Stroke::kick, Stroke::lob}) {
        if (may_use(stroke, now))
            best_tapped = std::max(
                best_tapped, worth_of_stroke(stroke, std::max(interception.ticks, 8), now).value_or(nothing));
    }
    return best_charged > best_tapped + cost_of_charging;
}

// The bot lets go of a charge once waiting would be no better.
bool FootballBot::keeps_charging(const Situation& now, const Swing& swing) const {
    constexpr int step = 4;
    const int ticks = std::max(1, Swing::release_ticks + 1 + plan_.timing_error);
    const std::optional<double> at_once = worth_of_charge(swing.held_ticks, ticks, now);
    if (!at_once) {
        for (int later = ticks + step; later < plan_.rivals_ticks + 10 && later < 50; later += step) {
            if (can_strike(Stroke::kick, now.me_in(later, now.rules().football.charge.pace),
                           sight_.ball_in(later), now.rules()))
                return true;
        }
        return false;
    }
    if (plan_.rivals_ticks < ticks + step + step) return false;
    const bool is_full = swing.power(now.rules().football.charge) == 1;
    const double soon = worth_of_charge(swing.held_ticks + step, ticks + step, now).value_or(nothing);
    return is_full ? soon > *at_once + 50 : soon > *at_once - worth_of_more_power;
}

int FootballBot::choose_dash(const Situation& now, const Interception& interception) const {
    const int soon = now.rules().football.dash.ticks;
    if (!within(sight_.ball_in(soon / 2).position - now.me().position, 400)) return 0;
    const bool is_too_late = interception.ticks > plan_.rivals_ticks ||
                             interception.ticks > sight_.ticks_to_concede().value_or(interception.ticks);
    const bool has_no_other_way = !style_.kicks && !style_.lobs && !style_.charges;
    const double usually = has_no_other_way ? -fair_shot : is_too_late ? poor_shot : poor_shot + 100;
    const double good_enough = sight_.ticks_to_concede() && is_too_late ? nothing : usually;
    const double ahead = worth_of_dash(pitch_.forward, now).value_or(nothing),
                 back = worth_of_dash(-pitch_.forward, now).value_or(nothing);
    return std::max(ahead, back) <= good_enough ? 0 : ahead >= back ? pitch_.forward : -pitch_.forward;
}

bool FootballBot::may_use(Stroke stroke, const Situation& now) const {
    const Player& me = now.me();
    const bool has_team_mate = now.has_team_mate();
    const std::array allowed{style_.kicks, style_.lobs, style_.traps && me.grounded && has_team_mate,
                             style_.bicycles && !me.grounded && !now.has_cold_feet()};
    return allowed[static_cast<std::size_t>(stroke)];
}

std::optional<Stroke> FootballBot::choose_stroke(const Situation& now) {
    const int ticks = std::max(0, now.rules().football.kick.wind_up_ticks + 2 + plan_.timing_error);
    std::optional<Stroke> best;
    double best_worth = nothing;
    for (const Stroke stroke : {Stroke::kick, Stroke::lob, Stroke::pass, Stroke::bicycle}) {
        const std::optional<double> worth =
            may_use(stroke, now) ? worth_of_stroke(stroke, ticks, now) : std::nullopt;
        if (!worth) continue;
        const double as_read = *worth + random_.between(-style_.misreading, style_.misreading);
        if (as_read > best_worth) best = stroke;
        best_worth = std::max(best_worth, as_read);
    }
    if (plan_.dribbles && best_worth < good_shot) return std::nullopt;
    // With time in hand and no good shot, it is better to stop the ball first.
    const bool would_rather_trap =
        best && plan_.traps && best_worth < poor_shot && plan_.rivals_ticks > ticks_to_trap &&
        std::get<Football>(now.world.mode).balls_in_play[sight_.ball_index()].trap.seat != seat_ &&
        sight_.ball_in(ticks).velocity.x * pitch_.forward < -3;
    return would_rather_trap ? std::nullopt : best;
}

}  // namespace kickabout
