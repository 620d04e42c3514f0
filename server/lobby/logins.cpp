#include "server/lobby/logins.hpp"

namespace kickabout {
namespace {

// A game that has died may still have packets on the way.
constexpr Duration stragglers_allowed = std::chrono::milliseconds(300);

}  // namespace

void Logins::answer_all(bool draining, Time now) {
    for (PlayerSession& session : sessions_.table()) {
        try {
            if (session.state == SessionState::greeting) answer(session, draining, now);
        } catch (const Refused& why) {
            ++counters_.refusals;
            sessions_.end(session, why, now);
        }
    }
}

void Logins::answer(PlayerSession& greeted, bool draining, Time now) {
    const Login& login = greeted.login;
    admission_.check_bans(greeted.key, greeted.address);
    check_is_a_member(greeted, now);

    // Others with this key are either a second copy of the game, or what is left of one that died.
    PlayerSession* departed = nullptr;
    // Of several, it is the one with this name, and then the one with a seat to lose.
    const auto likeness = [&](const PlayerSession& other) {
        const RoomSummary* room = rooms_.find(other.room);
        return std::tuple(other.players.front().name == login.name,
                          room && !room->seating.member(other.id).seats.empty(), other.last_heard);
    };
    bool in_doubt = false;
    for (PlayerSession& other : sessions_.table()) {
        if (!other.is_welcomed() || other.key != greeted.key) continue;
        if (other.token == login.token) {
            sessions_.link(other, greeted, now);
            return welcome(other);
        }
        if (other.silent(now) && (!departed || likeness(other) > likeness(*departed))) departed = &other;
        in_doubt |= !other.silent(now) && other.last_heard < greeted.last_heard + stragglers_allowed;
    }
    if (in_doubt) return;  // until a later tick
    // A new password puts nobody out, so it keeps nobody from a place that is being held either.
    if (!departed) check_password(greeted, now);
    if (!departed && draining) throw Refused("the server is shutting down");
    if (!departed) capacity_.claim(1, greeted, now);

    PlayerSession& session = departed ? *departed : greeted;
    sessions_.link(session, greeted, now);
    fill_unguessably(session.token);
    welcome(session);
    if (departed) return;
    ++counters_.joins;
    if (!settings_.greeting.empty())
        sessions_.send(session, ChatLine{.text = to_plain_text(settings_.greeting, max_chat_characters)});
}

void Logins::check_password(const PlayerSession& greeted, Time now) {
    const std::string& given = greeted.login.password;
    if (secrets_match(given, invites_.for_server(settings_.password))) return;
    try {
        admission_.check_password(given, settings_.password, "this server", greeted.address, now);
    } catch (const Refused& why) {
        if (!why.wants_password || !Invites::looks_like_a_token(given)) throw;
        throw Refused("the server's password has changed since that link was made", true);
    }
}

void Logins::check_is_a_member(const PlayerSession& greeted, Time now) try {
    club_.check_may_enter(greeted.key);
} catch (Refused& why) {
    check_password(greeted, now);
    const bool may_be_named = !club_.mute_of(greeted.key) && !NameKey(greeted.login.name).is_blank();
    const std::string name = may_be_named ? trimmed_name(greeted.login.name) : "Player";
    if (applicants_.note({greeted.key, name}, greeted.address.host, now)) {
        for (const PlayerSession& session : sessions_.table()) {
            if (club_.rank_of(session.key) >= Rank::moderator)
                sessions_.tell(session,
                               fmt::format("“{}” asks to join. You can let them in from the menu.", name));
        }
    }
    why.wants_membership = true;
    throw;
}

std::vector<Applicant> Logins::applicants(Time now) const {
    std::vector<Applicant> all = applicants_.newest_first(now);
    std::erase_if(all, [this](const Applicant& applicant) { return club_.lets_in(applicant.key); });
    return all;
}

void Logins::welcome(const PlayerSession& session) {
    sessions_.send(session, Welcome{to_plain_text(settings_.name, max_server_name_characters), session.id,
                                    session.token, content_.art.manifest_blob(), web_,
                                    invites_.for_server(settings_.password), settings_.members_only});
    if (const Rank rank = club_.rank_of(session.key); rank != Rank::player)
        sessions_.send(session, RankNotice{rank});
}

}  // namespace kickabout
