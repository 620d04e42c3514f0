#include "server/lobby/dispatcher.hpp"

#include <fmt/format.h>

#include "shared/content/stage_spelling.hpp"
#include "shared/net/keys.hpp"
#include "shared/system/log.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

struct ServerHandler {
    Notice operator()(const command::Kick& kick) const {
        const PersonStatus& person = request.target();
        check_outranks(request.issuer, person.rank);
        check_is_no_rival(request.issuer, person.key, *status());
        context.sessions.end(*context.sessions.table().find(person.id),
                             Refused(with_reason({notices::kicked}, kick.reason)), context.now);
        // Moderators are not shown addresses.
        if (request.issuer.is_in_game()) return {notices::kicked_player, person.name};
        return {notices::kicked_player,
                Notice{notices::with_address, person.name, person.address.host.text()}};
    }

    Notice operator()(const command::Say& say) const {
        context.sessions.tell_everyone({notices::verbatim, say.text});
        return {notices::said, say.text};
    }

    Notice operator()(const command::Tell& tell) const {
        context.sessions.send(*context.sessions.table().find(request.target().id),
                              Notice{notices::verbatim, tell.text});
        return {notices::told, request.target().name, tell.text};
    }

    const Request& request;
    CommandContext& context;
    const ReadStatus& status;
};

void check_right(const Request& request, const RoomSummary* room) {
    const Command& command = request.call.command;
    const Issuer& issuer = request.issuer;
    if (may_use(command, issuer.rank, room && issuer.is_in_game() && room->state.owner == issuer.person))
        return;

    // Anyone with a seat may end a pause that has had its time.
    const auto* of_a_room = std::get_if<RoomCommand>(&command);
    if (room && std::holds_alternative<command::Resume>(*of_a_room) && room->state.paused &&
        !room->seating.member(issuer.person).seats.empty()) {
        if (room->state.pause_left > 0) throw Refused(notices::pause_not_over, room->state.pause_left);
        return;
    }
    const CommandInfo& wanted = about(command);
    if (wanted.rank == Rank::admin) throw Refused(notices::only_admin, wanted.name);
    if (wanted.rank == Rank::moderator) throw Refused(notices::only_moderator, wanted.name);
    if (room) throw Refused(notices::only_owner, wanted.name);
    throw Refused(notices::only_organiser, wanted.name);
}

// Cuts the table down to what the wire carries.
Table for_the_wire(Table table) {
    table.rows.resize(std::min<std::size_t>(table.rows.size(), Table::max_rows));
    for (std::vector<std::string>& row : table.rows) {
        for (std::string& cell : row) cell = to_plain_text(cell, Table::max_cell_characters);
    }
    return table;
}

}  // namespace

Reply Reply::from(const std::function<Reply()>& work) try { return work(); } catch (const Refused& why) {
    return {why.notice, why.kind == Refused::Kind::misuse ? Outcome::misused : Outcome::failed};
} catch (const UsageError& error) {
    return {{notices::verbatim, error.what()}, Outcome::misused};
} catch (const std::exception& error) {
    return {{notices::verbatim, error.what()}, Outcome::failed};
}

void check_outranks(const Issuer& issuer, Rank rank) {
    if (!issuer.is_in_game()) return;
    if (rank == Rank::admin) throw Refused(notices::not_the_host);
    if (rank == Rank::moderator && issuer.rank < Rank::admin) throw Refused(notices::not_a_moderator);
}

// Whoever is kicked or banned has left their match, which would hand it to the moderator.
void check_is_no_rival(const Issuer& issuer, const PublicKey& key, const LobbyStatus& status) {
    for (const RoomStatus& room : status.rooms) {
        if (std::ranges::count(room.contestants, issuer.key) > 0 &&
            std::ranges::count(room.contestants, key) > 0)
            throw Refused(notices::not_a_rival);
    }
    // They would lose a tie of a cup in the same way, whoever it is against.
    const std::shared_ptr<const Cup>& cup = status.cup;
    const std::optional<int> theirs =
        cup && cup->has_a_tie_to_come_for(key) ? cup->entrant_of(key) : std::nullopt;
    if (issuer.key && theirs && cup->gains_without(*issuer.key, *theirs)) throw Refused(notices::own_favour);
}

StageChoice CommandContext::changed(StageChoice stage, const StageOptions& options) const {
    const Catalogue& catalogue = *content.catalogue;
    if (!options.map.empty()) {
        // The room's own mode is tried first, since two modes may each have a map of that title.
        stage.map = map_spelt(map_spelt(options.map, stage.mode, catalogue), {}, catalogue);
        const MapEntry* map = catalogue.find_map(stage.map);
        if (map && std::exchange(stage.mode, map->mode) != map->mode) stage.rules = info_of(map->mode).name;
    }
    if (!options.rules.empty()) stage.rules = rules_spelt(options.rules, stage.mode, catalogue);
    stage.team_size = options.team_size.value_or(stage.team_size);
    stage.limits = {options.seconds.value_or(stage.limits.seconds),
                    options.score.value_or(stage.limits.score),
                    options.best_of.value_or(stage.limits.best_of)};
    catalogue.stage_for(stage);
    return stage;
}

void Dispatcher::run(Request request, Time now, const OnReply& on_reply) {
    context_.now = now;
    const Reply refusal = Reply::from([&] { return dispatch(std::move(request), on_reply), Reply{}; });
    if (!refusal.is_done()) on_reply(refusal);
}

void Dispatcher::run_for(const PlayerSession& session, const Command& command, Time now) try {
    context_.now = now;
    // A room tells everyone in it what was done.
    const bool is_silent =
        std::holds_alternative<RoomCommand>(command) || about(command).has(command::announces_itself);
    const auto answer = [this, id = session.id, is_silent,
                         of_the_cup = std::holds_alternative<CupCommand>(command)](const Reply& reply) {
        const PlayerSession* issuer = context_.sessions.table().find(id);
        if (!issuer || is_silent) return;
        if (reply.table) return context_.sessions.send(*issuer, for_the_wire(*reply.table));
        context_.sessions.send(*issuer, of_the_cup ? Notice{notices::sentence, reply.notice} : reply.notice);
    };
    dispatch({{command},
              {session.shown.front().name, context_.directory.rank_of(session.key), session.id, session.key}},
             answer);
} catch (const Refused&) {
    throw;
} catch (const std::runtime_error& error) {
    throw Refused(notices::verbatim, error.what());
}

void Dispatcher::dispatch(Request request, const OnReply& on_reply) {
    Command& command = request.call.command;
    const Issuer& issuer = request.issuer;
    for (const Field& field : fields_of(command)) {
        if (field.is_required && !field.is_given())
            throw Refused({notices::usage, usage_of(command, issuer.is_in_game())}, Refused::Kind::misuse);
        if (field.is_speech && field.is_given() && issuer.key)
            context_.directory.check_may_speak(*issuer.key);
    }
    if (needs_league(command) && !league_) throw Refused(notices::needs_league, about(command).name);
    const RoomSummary* room = std::holds_alternative<RoomCommand>(command) ? &room_of(request) : nullptr;
    check_right(request, room);
    find_player(request, room);
    if (request.is_dry_run) {
        if (!about(command).has(command::asks_first)) return on_reply({});
        if (!league_(request, on_reply)) throw Refused(notices::busy);
        return;
    }

    const auto finish = [this, command, issuer, on_reply,
                         place = room ? " in " + room->settings.name : ""](const Reply& reply) {
        if (reply.is_done() && about(command).has(command::on_record))
            context_.publish(AuditEntry{issuer.name, issuer.key, about(command).name,
                                        in_english(reply.notice) + place, reason_in(command)});
        if (reply.is_done() && !issuer.is_in_game() && !std::holds_alternative<Query>(command))
            log_info(fmt::format("admin ({}): {}", issuer.name, in_english(reply.notice)));
        on_reply(reply);
    };
    const auto pass_on = [&] {
        if (!league_(request, finish)) throw Refused(notices::busy);
    };
    std::visit(Overloaded{[&](const RoomCommand& each) {
                              finish({carry_out(each, request, room_of(request), context_)});
                          },
                          [&](const CupCommand& each) { finish({carry_out(each, request, context_)}); },
                          [&](const ServerCommand& each) {
                              finish({std::visit(ServerHandler{request, context_, status_}, each)});
                          },
                          [&](const LeagueCommand&) { pass_on(); }, [&](const Query&) { pass_on(); }},
               command);
}

const RoomSummary& Dispatcher::room_of(const Request& request) const {
    const PlayerSession* session = context_.sessions.table().find(request.issuer.person);
    const RoomSummary* room =
        session ? context_.rooms.find(session->room) : context_.matchmaker.find_named(request.call.room);
    if (!room || room->seating.members().empty()) throw Refused(notices::no_such_room, request.call.room);
    return *room;
}

void Dispatcher::find_player(Request& request, const RoomSummary* room) const {
    PlayerRef* const wanted = player_in(request.call.command);
    if (!wanted) return;
    const bool needs_a_room = std::holds_alternative<CupCommand>(request.call.command);
    const NameKey key(wanted->text);
    // The best of these wins. IDs come first, or a player could shield someone by taking their ID as a name.
    std::vector<const PlayerSession*> by_id, by_name, alike;
    for (const PlayerSession& session : context_.sessions.table()) {
        if (!session.is_welcomed() || (room && session.room != room->settings.id) ||
            (needs_a_room && session.room == 0))
            continue;
        if (std::to_string(session.id) == wanted->text) by_id.push_back(&session);
        if (std::ranges::count(session.shown, wanted->text, &Profile::name) > 0 ||
            names_of(session.shown) == wanted->text)
            by_name.push_back(&session);
        if (std::ranges::any_of(session.name_keys, [&](const NameKey& own) { return own.looks_like(key); }))
            alike.push_back(&session);
    }
    const auto refusal = [&](const Notice& why) {
        return Refused(request.issuer.is_in_game() ? why : Notice{notices::take_an_id, why});
    };
    const auto& found = !by_id.empty() ? by_id : !by_name.empty() ? by_name : alike;
    if (found.size() > 1) throw refusal({notices::several_here, wanted->text});
    if (!found.empty()) {
        request.player =
            context_.sessions.status_of(*found.front(), context_.directory.rank_of(found.front()->key));
        return;
    }
    // A menu names people by their ID, and an offender may leave while it is open.
    const auto departed =
        request.issuer.is_in_game() ? context_.sessions.table().key_of_departed(wanted->text) : std::nullopt;
    if (departed) wanted->text = key_to_text(*departed);
    if (about(request.call.command).has(command::reaches_the_absent)) return;
    if (departed) throw Refused(notices::already_left);
    if (room) throw Refused(notices::nobody_in_room, wanted->text);
    throw refusal({notices::nobody_here, wanted->text});
}

}  // namespace kickabout
