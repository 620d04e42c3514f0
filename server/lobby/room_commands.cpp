#include "server/lobby/room_commands.hpp"

#include <set>

#include "server/lobby/command_arguments.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

void check_it_applies(const std::string& command, const RoomSummary& room) {
    using Names = std::set<std::string_view>;
    static const Names of_teams{"ready", "unready", "wait", "start", "shuffle", "swap", "name-team"},
        in_a_tie{"ready", "unready", "start", "pause", "resume", "restart", "remove", "announce"};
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
}

}  // namespace

std::string RoomCommands::carry_out(const Command& command, const RoomSummary& room, Time now) {
    check_it_applies(command.name(), room);
    const RoomId id = room.settings.id;
    if (command.name() == "announce") {
        rooms_.apply(id, command::Announce{command.text("text")}, now);
        return "said: " + command.text("text");
    }
    const Deed deed = deed_for(command, room, now);
    if (deed.order) rooms_.apply(id, *deed.order, now);
    if (command.spec().rank == Rank::player) return deed.words;
    const Issuer& issuer = command.issuer();
    rooms_.apply(
        id,
        command::Announce{fmt::format("{} {}.", issuer.is_in_game() ? issuer.name : "The host", deed.words)},
        now);
    return deed.words;
}

RoomCommands::Deed RoomCommands::deed_for(const Command& command, const RoomSummary& room, Time now) {
    const std::string& name = command.name();
    if (name == "ready" || name == "unready")
        return {steward::SetReady{command.issuer().person, name == "ready"}};
    if (name == "start") return {steward::Start{}, "called the kick-off"};
    if (name == "pause") return {steward::SetPaused{true}, "paused the match"};
    if (name == "resume") return {steward::SetPaused{false}, "resumed the match"};
    if (name == "restart") return {steward::Restart{}, "restarted the match"};
    if (name == "shuffle") return {steward::Shuffle{}, "shuffled the teams"};
    if (name == "swap") return {steward::Swap{}, "swapped the sides"};
    if (name == "lock" || name == "unlock")
        return {steward::SetLocked{name == "lock"}, name + "ed the teams"};
    if (name == "move") return move(command, room);
    if (name == "remove") return remove(command, room, now);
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

RoomCommands::Deed RoomCommands::move(const Command& command, const RoomSummary& room) {
    constexpr std::array choices{SeatChoice::left_team, SeatChoice::right_team, SeatChoice::watch,
                                 SeatChoice::play};
    const int side = command.choice("side", {"left", "right", "watch", "play"});
    Member member = room.seating.member(player_named_in(command, sessions_.table(), room.settings.id).id);
    member.seat_choice = choices[side];
    const bool watches = member.seat_choice == SeatChoice::watch;
    if (!watches && member.away && member.seats.empty())
        throw std::runtime_error(names_of(member.players) + " is away");
    if (!watches && !room.seating.has_seats_for(member))
        throw std::runtime_error("that side is full; move someone off it first");
    const bool joins_a_team = side < 2 && info_of(room.settings.stage.mode).has_teams;
    return {steward::Move{member.id, member.seat_choice},
            fmt::format("moved {} to {}", names_of(member.players),
                        joins_a_team ? room.state.name_of(static_cast<Team>(side))
                        : watches    ? "the stands"
                                     : "a seat")};
}

RoomCommands::Deed RoomCommands::remove(const Command& command, const RoomSummary& room, Time now) {
    PlayerSession& target = player_named_in(command, sessions_.table(), room.settings.id);
    const Issuer& issuer = command.issuer();
    const Rank rank = club_.rank_of(target.key);
    const std::string name = target.shown.front().name, reason = command.text("reason");
    if (target.id == issuer.person || (rank != Rank::player && rank >= issuer.rank))
        throw std::runtime_error("you can't remove " + name);
    if (room.state.is_tie && !room.seating.member(target.id).seats.empty())
        throw std::runtime_error(name + " is playing in the cup; use cup-drop");
    const std::string notice =
        sentence_for(fmt::format("You were sent out of '{}'", room.settings.name), {}, reason, {});
    rooms_.apply(room.settings.id, command::Bar{target.key}, now);
    requests_.send_to_clubhouse(target, now);
    sessions_.tell(target, notice);
    return {std::nullopt, fmt::format("sent {} out of the room", name)};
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
    return {change, fmt::format("set up {}, by the {} rules",
                                catalogue.find_map(catalogue.map_for(change.stage))->title,
                                rules ? rules->title : change.stage.rules)};
}

}  // namespace kickabout
