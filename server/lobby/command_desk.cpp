#include "server/lobby/command_desk.hpp"

#include "server/commands/command_line.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {

void CommandDesk::hear(PlayerSession& session, const std::string& line, Time now) try {
    CommandLine words(line);
    if (lowered(words.word()) == "help") return help(session, lowered(words.word()));
    Command command = Command::parse(
        line, {session.shown.front().name, context_.club.rank_of(session.key), session.id, session.key});
    const CommandSpec& spec = command.spec();
    if (command.has_speech()) context_.club.check_may_speak(session.key);
    if (spec.scope != CommandSpec::Scope::server) {
        const std::string reply = carry_out(command, now);
        if (spec.scope == CommandSpec::Scope::cup && spec.name != "cup-open" && spec.name != "cup-start" &&
            spec.name != "cup-resume")
            context_.sessions.tell(session, reply + ".");
        return;
    }
    if (!pass_on) throw Refused(fmt::format("'{}' needs a dedicated server", spec.name));
    command.check_right();
    // A menu names people by their ID, and an offender may leave while it is open.
    if (const auto key = context_.sessions.table().key_of_departed(command.text("player"))) {
        if (spec.name == "kick") throw Refused("they have already left");
        command.replace("player", key_to_text(*key));
    }
    if (!pass_on(command)) throw Refused("the server is busy; try again in a moment");
} catch (const std::runtime_error& error) {
    throw Refused(error.what());
}

std::string CommandDesk::carry_out(const Command& command, Time now) {
    const Issuer& issuer = command.issuer();
    const RoomSummary* room = command.spec().scope == CommandSpec::Scope::room ? &room_of(command) : nullptr;
    const Member* member = room ? room->seating.find(issuer.person) : nullptr;
    const bool ends_a_long_pause =
        member && command.name() == "resume" && !member->seats.empty() && room->state.paused;
    if (ends_a_long_pause && room->state.pause_left > 0 && room->state.owner != issuer.person &&
        issuer.rank == Rank::player)
        throw std::runtime_error(fmt::format("you can end this pause in {} s", room->state.pause_left));
    command.check_right(member && (room->state.owner == issuer.person || ends_a_long_pause));
    const std::string place = room ? " in " + room->settings.name : "";
    std::string outcome = room ? context_.room_commands.carry_out(command, *room, now)
                               : context_.cup_commands.carry_out(command);
    if (command.spec().effect == CommandSpec::Effect::is_recorded)
        context_.publish(
            Act{issuer.name, issuer.key, command.name(), outcome + place, command.text("reason")});
    return outcome;
}

const RoomSummary& CommandDesk::room_of(const Command& command) const {
    const PlayerSession* session = context_.sessions.table().find(command.issuer().person);
    const RoomSummary* room =
        session ? context_.rooms.find(session->room) : context_.matchmaker.find_named(command.text("room"));
    if (!room || room->seating.members().empty())
        throw std::runtime_error(fmt::format("nobody is in a room called '{}'", command.text("room")));
    return *room;
}

void CommandDesk::help(const PlayerSession& session, const std::string& topic) {
    if (!topic.empty()) {
        const CommandSpec& spec = command_named(topic.substr(topic.starts_with('/')));
        context_.sessions.tell(session, "/" + spec.usage(true));
        return context_.sessions.tell(session, spec.help + ".");
    }
    const Rank rank = context_.club.rank_of(session.key);
    const RoomSummary* room = context_.rooms.find(session.room);
    const bool runs_the_room = room && room->state.owner == session.id;
    std::string line = "/help COMMAND says more of:";
    for (const CommandSpec& spec : all_commands()) {
        if (!spec.allows(rank, runs_the_room) || (spec.scope == CommandSpec::Scope::server && !pass_on))
            continue;
        if (line.size() + spec.name.size() + 2 > max_chat_characters)
            context_.sessions.tell(session, std::exchange(line, {}));
        line += " /" + spec.name;
    }
    context_.sessions.tell(session, line);
}

}  // namespace kickabout
