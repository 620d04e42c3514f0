#include "server/lobby/lobby.hpp"

#include <utility>

#include "shared/protocol/codec.hpp"

namespace kickabout {
namespace {

// Four times what a game sends, and enough at once for all that a stalled link held back.
constexpr Rate input_rate{1000, tick_length / 4};
// After this long without a word from the server, a game takes its link for lost.
constexpr Duration shortest_stall = std::chrono::seconds(3);

}  // namespace

Lobby::Lobby(LobbySettings settings, ServerContent content, const KeyPair& identity, Transport& transport,
             MakeFlow make_flow)
    : settings_(std::move(settings)),
      content_(std::move(content)),
      transport_(transport, SecureTransport::End::server, identity),
      invites_(identity.secret_key),
      rooms_([this](const Packet& packet) { sessions_.deliver(packet); }, std::move(make_flow),
             settings_.threads) {
    requests_.on_command = [this](PlayerSession& session, const std::string& line) {
        desk_.hear(session, line, now_);
    };
    requests_.list_moderation = [this] { return list_moderation(); };
    requests_.latest_cup = capacity_.latest_cup = [this] { return cups_.cup(); };
}

void Lobby::tick(Time now) {
    advance(now, std::nullopt);
}

void Lobby::tick_slice(Time now, int slice) {
    advance(now, slice);
}

void Lobby::advance(Time now, std::optional<int> only_slice) {
    const bool is_first = only_slice.value_or(0) == 0;
    if (const Duration gap = now - std::exchange(now_, now); gap >= shortest_stall && !idle()) {
        sessions_.note_stall(gap, now);
        cups_.note_stall();
    }
    transport_.receive(now, [this](const TransportEvent& event) { handle(event); });
    if (is_first) sessions_.watch_links(settings_.seat_held_for, now);
    if (is_first && admission_.clock_was_put_back())
        end_sessions(
            [this](const PlayerSession& session) { admission_.check_bans(session.key, session.address); });
    if (draining_) send_away_those_not_playing();
    if (is_first) logins_.answer_all(draining_, now);
    reports_.handle_all(now);
    if (!paused_ && !draining_) cups_.tick(now);
    if (!paused_) rooms_.tick(now, only_slice);
    reports_.handle_all(now);
    sessions_.table().sweep();
    if (is_first) uploads_.tick(content_.art, settings_.download_bytes_per_second);
    transport_.flush();
}

void Lobby::handle(const TransportEvent& event) {
    if (event.kind != TransportEvent::Kind::message) return sessions_.lose_link(event.peer);
    PlayerSession* session = sessions_.table().on_link(event.peer);
    if (event.channel == Channel::control) {
        handle_message(session, event);
        reports_.handle_all(now_);
    } else if (InputPacket packet; session && session->state == SessionState::in_room &&
                                   session->inputs.take(input_rate, now_) && decode(event.bytes, packet)) {
        rooms_.receive(session->room, session->id, packet, event.at);
    }
}

void Lobby::handle_message(PlayerSession* session, const TransportEvent& event) {
    if (ClientMessage message; !decode(event.bytes, message)) {
        const Refused why("the server could not understand your game; update both to the same version");
        session ? sessions_.end(*session, why, now_) : sessions_.turn_away(event.peer, why);
    } else if (session && session->is_welcomed()) {
        requests_.serve(*session, message, now_);
    } else if (std::holds_alternative<Leave>(message)) {
        session ? sessions_.end(*session, std::nullopt, now_) : transport_.close(event.peer);
    } else if (const auto* login = std::get_if<Login>(&message); login && !session) {
        sessions_.greet(event.peer, *login, now_);
    }
}

void Lobby::send_away_those_not_playing() {
    for (PlayerSession& session : sessions_.table()) {
        const RoomSummary* room = rooms_.find(session.room);
        if (!session.is_welcomed() || (room && room->mid_match)) continue;
        rooms_.apply(session.room, command::CancelMatch{},
                     now_);  // a rematch may have begun in this very tick
        sessions_.end(session, Refused("the server is shutting down"), now_);
    }
}

LobbyStatus Lobby::status() const {
    LobbyStatus status{settings_.name,       players(), settings_.max_players, draining_, {},
                       matchmaker_.status(), counters_};
    for (const PlayerSession& session : sessions_.table()) {
        if (!session.is_welcomed()) continue;
        const RoomSummary* room = rooms_.find(session.room);
        status.people.push_back({static_cast<int>(session.id), names_of(session.shown),
                                 room ? room->settings.name : "", session.key, session.address,
                                 session.link.has_value(), session.identity().names,
                                 session.link ? transport_.kind_of(*session.link) : LinkKind::enet,
                                 session.ping_ms, club_.rank_of(session.key)});
    }
    status.cup = cups_.cup();
    status.applicants = logins_.applicants(now_);
    status.counters.bytes_in = transport_.traffic().bytes_in;
    status.counters.bytes_out = transport_.traffic().bytes_out;
    status.counters.rejected_messages = transport_.rejected();
    return status;
}

ModerationListing Lobby::list_moderation() const {
    const WallTime now = settings_.wall_clock();
    const auto add = [&](std::vector<ModerationListing::Row>& rows, const std::string& id,
                         const std::string& name, const std::string& reason, std::optional<WallTime> until) {
        if (rows.size() == ModerationListing::max_rows || (until && *until <= now)) return;
        const auto minutes = std::chrono::ceil<std::chrono::minutes>(until.value_or(now) - now).count();
        rows.push_back({id, to_plain_text(name, max_id_characters),
                        to_plain_text(reason, max_chat_characters),
                        static_cast<int>(std::min<std::int64_t>(minutes, INT32_MAX))});
    };
    ModerationListing listing;
    for (auto ban = admission_.bans().rbegin(); ban != admission_.bans().rend(); ++ban)
        add(listing.bans, std::to_string(ban->number), ban->name, ban->reason, ban->until);
    for (const auto& [key, mute] : club_.mutes())
        add(listing.mutes, key_to_text(key), mute.name, mute.reason, mute.until);
    for (const Applicant& applicant : logins_.applicants(now_))
        add(listing.applicants, key_to_text(applicant.key), applicant.name, "", std::nullopt);
    return listing;
}

bool Lobby::kick(int person_id, const std::string& reason) {
    PlayerSession* session = sessions_.table().find(person_id);
    if (session)
        sessions_.end(*session,
                      Refused("you were kicked by the host" + (reason.empty() ? "" : ": " + reason)), now_);
    return session != nullptr;
}

void Lobby::set_bans(std::vector<Ban> bans) {
    for (const Ban& ban : bans) {
        if (ban.key && !ban.until) cup_commands_.take_out(*ban.key);
    }
    admission_.set_bans(std::move(bans));
    end_sessions(
        [this](const PlayerSession& session) { admission_.check_bans(session.key, session.address); });
}

void Lobby::set_roll(const Roll& roll) {
    club_.set_roll(roll);
    end_sessions([this](const PlayerSession& session) { club_.check_may_enter(session.key); });
    for (PlayerSession& session : sessions_.table()) {
        sessions_.send(session, RankNotice{club_.rank_of(session.key)});
        requests_.give_up_reserved_names(session, now_);
    }
}

void Lobby::end_sessions(const std::function<void(const PlayerSession&)>& check) {
    for (PlayerSession& session : sessions_.table()) {
        try {
            if (session.is_welcomed()) check(session);
        } catch (const Refused& why) {
            sessions_.end(session, why, now_);
        }
    }
}

void Lobby::update_league(const LeagueUpdate& update) {
    const bool is_new_season = update.boards.season != club_.boards().season;
    club_.update(update);
    for (const PlayerSession& session : sessions_.table()) {
        if (is_new_season || update.has_all_skills || update.skills.contains(session.key))
            rooms_.apply(session.room, command::SetSkill{session.id, club_.skill_of(session.key)}, now_);
    }
}

std::string Lobby::carry_out(const Command& command) {
    std::string outcome = desk_.carry_out(command, now_);
    reports_.handle_all(now_);
    return outcome;
}

void Lobby::tell(PersonId id, const std::string& text) {
    if (const PlayerSession* session = sessions_.table().find(id)) sessions_.tell(*session, text);
}

void Lobby::configure(const LobbySettings& settings) {
    const std::function<WallTime()> wall_clock = settings_.wall_clock;
    const bool changes_links =
        settings.password != settings_.password || settings.members_only != settings_.members_only;
    settings_ = settings;
    settings_.wall_clock = wall_clock;
    for (const PlayerSession& session : sessions_.table()) {
        if (changes_links) logins_.welcome(session);
    }
    end_sessions([this](const PlayerSession& session) { club_.check_may_enter(session.key); });
    update_rooms();
}

void Lobby::reload(ServerContent content) {
    const bool art_changed = content.art.manifest_blob() != content_.art.manifest_blob();
    content_ = std::move(content);
    for (const PlayerSession& session : sessions_.table()) {
        if (art_changed) logins_.welcome(session);
    }
    update_rooms();
}

void Lobby::update_rooms() {
    for (const RoomId id : rooms_.ids())
        rooms_.apply(id,
                     command::Reconfigure{matchmaker_.updated(rooms_.find(id)->settings), content_.catalogue},
                     now_);
}

std::vector<std::string> Lobby::rooms_to_change() const {
    std::vector<std::string> names;
    for (const RoomSummary* room : rooms_.summaries()) {
        if (room->change_waits) names.push_back(room->settings.name);
    }
    return names;
}

void Lobby::set_paused(bool paused) {
    paused_ = paused;
    for (const PlayerSession& session : sessions_.table()) {
        if (!paused) rooms_.apply(session.room, command::Resync{session.id}, now_);
    }
}

void Lobby::drain() {
    if (std::exchange(draining_, true)) return;
    say("The server will shut down once the matches under way have ended.");
    for (const RoomId id : rooms_.ids()) rooms_.apply(id, StewardCommand{steward::NoteShutdown{}}, now_);
}

void Lobby::see_host_out() {
    for (PlayerSession& session : sessions_.table()) {
        if (session.is_welcomed() && session.key == settings_.host_key)
            sessions_.end(session, std::nullopt, now_);
    }
    for (const RoomId id : rooms_.ids()) {
        const RoomSummary* room = rooms_.find(id);
        if (room && settings_.host_key && room->seating.side_played_for(*settings_.host_key))
            rooms_.apply(id, command::Interrupt{Interruption::abandoned}, now_);
    }
    reports_.handle_all(now_);
}

void Lobby::close() {
    draining_ = true;
    for (const RoomId id : rooms_.ids()) rooms_.apply(id, command::CancelMatch{}, now_);
    for (PlayerSession& session : sessions_.table()) {
        if (session.is_welcomed()) sessions_.end(session, Refused("the server is shutting down"), now_);
    }
    reports_.handle_all(now_);
}

}  // namespace kickabout
