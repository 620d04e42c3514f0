#include "server/lobby/room_commands.hpp"

#include <set>

#include "server/lobby/command_arguments.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

void check_it_applies(const std::string& command, const RoomSummary& room) {
    using Names = std::set<std::string_view>;
    static const Names of_teams{"ready", "unready", "wait", "start", "shuffle", "swap", "name-team"},
        in_a_tie{"ready", "unready", "start", "pause", "resume", "restart", "remove", "announce", "agree"};
    const ModeInfo& mode = info_of(room.settings.stage.mode);
    const auto refuse_if = [](bool wrong, const char* why) {
        if (wrong) throw std::runtime_error(why);
    };
    refuse_if(mode.has_exits && !room.settings.has_owner && command != "announce",
              "that can't be done in the clubhouse");
    refuse_if(room.state.is_tie && !in_a_tie.contains(command),
              "the cup decides who plays in this room, and what");
    refuse_if(!mode.has_teams && of_teams.contains(command), "this room has no teams");
    refuse_if((command == "ready" || command == "unready" || command == "start") && !room.state.holding &&
                  (command != "start" || room.phase != Phase::warmup),
              "no kick-off is being held");
    refuse_if(command == "resume" && !room.state.paused, "the match is not paused");
    refuse_if(command == "resume" && room.state.outage, "the match is waiting for its players to come back");
}

}  // namespace

std::string RoomCommands::carry_out(const Command& command, const RoomSummary& room, Time now) {
    check_it_applies(command.name(), room);
    const RoomId id = room.settings.id;
    if (command.name() == "announce") {
        rooms_.apply(id, command::Announce{command.text("text")}, now);
        return "said: " + command.text("text");
    }
    const Issuer& issuer = command.issuer();
    if (command.name() == "agree") return agree(issuer, room, now);
    if (room.state.is_tie && command.name() == "restart" && !is_referee(issuer, room))
        throw std::runtime_error("only an organiser who is not in the cup can restart a tie");
    const Deed deed = deed_for(command, room);
    const bool spoils_a_match = room.seating.in_a_rated_match() && !deed.wish.empty();
    if (spoils_a_match && !is_referee(issuer, room)) return propose(command, deed, room, now);
    if (spoils_a_match && command.spec().effect != CommandSpec::Effect::is_recorded)
        publish_(Act{issuer.name, issuer.key, command.name(),
                     fmt::format("{}, during a rated match in {}", deed.words, room.settings.name)});
    perform(command, deed, room, now);
    return deed.words;
}

bool RoomCommands::is_referee(const Issuer& issuer, const RoomSummary& room) const {
    if (!issuer.key) return true;
    const std::shared_ptr<const Cup> cup = requests_.latest_cup();
    return issuer.rank >= Rank::moderator && !room.seating.side_played_for(*issuer.key) &&
           !(room.state.is_tie && cup && cup->has_a_tie_to_come_for(*issuer.key));
}

std::string RoomCommands::propose(const Command& command, const Deed& deed, const RoomSummary& room,
                                  Time now) {
    const RoomId id = room.settings.id;
    const Issuer& issuer = command.issuer();
    std::erase_if(proposed_, [this](const auto& entry) { return !rooms_.find(entry.first); });
    proposed_.insert_or_assign(id, command);
    const std::string text = fmt::format("{} asks to {}", issuer.name, deed.wish);
    rooms_.apply(id, StewardCommand{steward::Propose{issuer.person, text}}, now);
    rooms_.apply(id, command::Announce{text + ". The match is rated, so its players must all /agree."}, now);
    return "asked to " + deed.wish;
}

std::string RoomCommands::agree(const Issuer& issuer, const RoomSummary& room, Time now) {
    const RoomId id = room.settings.id;
    const std::optional<Proposal>& proposal = room.state.proposal;
    if (!proposal) throw std::runtime_error("nothing is waiting to be agreed");
    if (std::ranges::count(proposal->awaited, issuer.person) == 0)
        throw std::runtime_error("it is not waiting for you");
    const bool is_the_last = proposal->awaited.size() == 1;
    rooms_.apply(id, StewardCommand{steward::Agree{issuer.person}}, now);
    rooms_.apply(id, command::Announce{issuer.name + " agrees."}, now);
    if (!is_the_last || !rooms_.find(id)) return "agreed";
    const Command command = proposed_.extract(id).mapped();
    const Deed deed = deed_for(command, room);
    publish_(Act{
        command.issuer().name, command.issuer().key, command.name(),
        fmt::format("{}, during a rated match in {}, whose players agreed", deed.words, room.settings.name),
        command.text("reason")});
    perform(command, deed, room, now);
    return "agreed";
}

void RoomCommands::perform(const Command& command, const Deed& deed, const RoomSummary& room, Time now) {
    const RoomId id = room.settings.id;
    if (PlayerSession* target = sessions_.table().find(deed.sent_out)) {
        const std::string notice = sentence_for(fmt::format("You were sent out of '{}'", room.settings.name),
                                                {}, command.text("reason"), {});
        rooms_.apply(id, command::Bar{target->key}, now);
        requests_.send_to_clubhouse(*target, now);
        sessions_.tell(*target, notice);
    }
    if (deed.order) rooms_.apply(id, *deed.order, now);
    if (command.spec().rank == Rank::player) return;
    const Issuer& issuer = command.issuer();
    rooms_.apply(
        id,
        command::Announce{fmt::format("{} {}.", issuer.is_in_game() ? issuer.name : "The host", deed.words)},
        now);
}

RoomCommands::Deed RoomCommands::deed_for(const Command& command, const RoomSummary& room) {
    const std::string& name = command.name();
    if (name == "ready" || name == "unready")
        return {steward::SetReady{command.issuer().person, name == "ready"}};
    if (name == "start") return {steward::Start{}, "called the kick-off"};
    if (name == "pause") return pause(command.issuer(), room);
    if (name == "resume") return {steward::Resume{}, "resumed the match"};
    if (name == "restart") return {steward::Restart{}, "restarted the match", "restart the match"};
    if (name == "shuffle")
        return {steward::Shuffle{}, "shuffled the teams", "shuffle the teams, and restart"};
    if (name == "swap") return {steward::Swap{}, "swapped the sides", "swap the sides, and restart"};
    if (name == "lock" || name == "unlock")
        return {steward::SetLocked{name == "lock"}, name + "ed the teams"};
    if (name == "move") return move(command, room);
    if (name == "remove") return remove(command, room);
    if (name == "wait") {
        const bool on = command.choice("state", {"off", "on"}) == 1;
        return {steward::SetReadyCheck{on}, on ? "will have each match wait until all are ready"
                                               : "will let matches start by themselves"};
    }
    if (name == "name-team") {
        const auto team = static_cast<Team>(command.choice("side", {"left", "right"}));
        const std::string given = trimmed_name(command.text("name"));
        return {steward::NameTeam{team, given},
                given.empty() ? fmt::format("took the {}' name away", title_of(team))
                              : fmt::format("named the {} “{}”", title_of(team), given)};
    }
    if (name == "hand-over") {
        const PlayerSession& heir = player_named_in(command, sessions_.table(), room.settings.id);
        return {steward::HandOver{heir.id}, "handed the room to " + heir.shown.front().name};
    }
    return change_stage(command, room);
}

RoomCommands::Deed RoomCommands::pause(const Issuer& issuer, const RoomSummary& room) const {
    using steward::PauseBy;
    PauseBy by = PauseBy::anyone;
    if (issuer.key && !is_referee(issuer, room) && (room.seating.in_a_rated_match() || room.state.is_tie)) {
        const std::optional<Team> side = room.seating.side_played_for(*issuer.key);
        if (!side && room.state.is_tie)
            throw std::runtime_error("someone who is in the cup can only pause their own match");
        by = !side ? PauseBy::onlooker : side == Team::left ? PauseBy::left : PauseBy::right;
        if (room.pauses_spent[static_cast<std::size_t>(by)])
            throw std::runtime_error("you have used up your minute of pauses in this match");
    }
    return {steward::CallPause{by}, "paused the match"};
}

RoomCommands::Deed RoomCommands::move(const Command& command, const RoomSummary& room) {
    constexpr std::array choices{SeatChoice::left_team, SeatChoice::right_team, SeatChoice::watch,
                                 SeatChoice::play};
    const int side = command.choice("side", {"left", "right", "watch", "play"});
    const Issuer& issuer = command.issuer();
    Member member = room.seating.member(player_named_in(command, sessions_.table(), room.settings.id).id);
    member.seat_choice = choices[side];
    const bool watches = member.seat_choice == SeatChoice::watch, is_seated = !member.seats.empty();
    const bool joins_a_team = side < 2 && info_of(room.settings.stage.mode).has_teams;
    const auto team = static_cast<Team>(side % 2);
    const std::string names = names_of(member.players);
    if (!watches && member.away && !is_seated) throw std::runtime_error(names + " is away");
    if (joins_a_team && !is_seated && !room.seating.may_play_for(member.key, team))
        throw std::runtime_error(names + " has played for the other side in this match");
    // Being moved frees them from the side that they have played for.
    if (is_seated) member.key = {};
    if (!watches && !room.seating.has_seats_for(member))
        throw std::runtime_error("that side is full; move someone off it first");

    const std::string where = joins_a_team ? room.state.name_of(team) : watches ? "the stands" : "a seat";
    steward::Move order{member.id, member.seat_choice};
    const std::string words = fmt::format("moved {} to {}", names, where);
    if (watches && member.id == issuer.person && room.seating.in_a_rated_match()) {
        order.excuse.reset();
        return {order, words};
    }
    const auto is_taken_off = [&](int seat) { return watches || (joins_a_team && team_of(seat) != team); };
    const std::optional<Team> own_side =
        issuer.key ? room.seating.side_played_for(*issuer.key) : std::nullopt;
    const bool picks_a_rival = !is_seated && !watches && own_side && !(joins_a_team && team == own_side);
    const bool spoils = picks_a_rival || std::ranges::any_of(member.seats, is_taken_off);
    return {order, words, spoils ? fmt::format("move {} to {}", names, where) : ""};
}

RoomCommands::Deed RoomCommands::remove(const Command& command, const RoomSummary& room) {
    const PlayerSession& target = player_named_in(command, sessions_.table(), room.settings.id);
    const Issuer& issuer = command.issuer();
    const Rank rank = club_.rank_of(target.key);
    const std::string name = target.shown.front().name;
    const bool is_seated = !room.seating.member(target.id).seats.empty();
    if (target.id == issuer.person || (rank != Rank::player && rank >= issuer.rank))
        throw std::runtime_error("you can't remove " + name);
    if (room.state.is_tie && is_seated)
        throw std::runtime_error(name + " is playing in the cup; use cup-drop");
    return {std::nullopt, fmt::format("sent {} out of the room", name),
            is_seated ? fmt::format("send {} out of the room", name) : "", target.id};
}

RoomCommands::Deed RoomCommands::change_stage(const Command& command, const RoomSummary& room) const {
    const Catalogue& catalogue = *content_.catalogue;
    steward::ChangeStage change{stage_named_in(command, room.settings.stage, catalogue), room.settings.bots};
    if (info_of(change.stage.mode).has_exits && !room.settings.has_owner)
        throw std::runtime_error("this room can't become a clubhouse");
    if (command.has("bots")) {
        const int level = command.choice("bots", {"off", "easy", "normal", "hard"});
        change.bots = level == 0 ? std::nullopt : std::optional(static_cast<Skill>(level - 1));
    }
    const RulesEntry* rules = catalogue.find_rules(change.stage.rules);
    const std::string words =
        fmt::format("set up {}, by the {} rules", catalogue.find_map(catalogue.map_for(change.stage))->title,
                    rules ? rules->title : change.stage.rules);
    return {change, words, words + ", and restart"};
}

}  // namespace kickabout
