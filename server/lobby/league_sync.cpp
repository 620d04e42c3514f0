#include "server/lobby/league_sync.hpp"

namespace kickabout {

void LeagueSync::set_bans(std::vector<Ban> bans) {
    for (const Ban& ban : bans) {
        if (ban.key && !ban.until) cups_.take_out(*ban.key);
    }
    admission_.set_bans(std::move(bans));
    has_bans_ = true;
    ++revision_;
    enforce();
}

void LeagueSync::set_access_list(const AccessList& access) {
    directory_.set_access_list(access);
    access_ = access;
    ++revision_;
    enforce();
    for (PlayerSession& session : sessions_.table()) {
        sessions_.send(session, RankNotice{directory_.rank_of(session.key)});
        requests_.give_up_reserved_names(session, now_);
    }
}

void LeagueSync::enforce() {
    for (PlayerSession& session : sessions_.table()) {
        try {
            if (!session.is_welcomed()) continue;
            admission_.check_bans(session.key, session.address);
            directory_.check_may_enter(session.key);
        } catch (const Refused& why) {
            sessions_.end(session, why, now_);
        }
    }
}

SavedAccess LeagueSync::saved() const {
    SavedAccess saved{admission_.bans(), access_.value_or(AccessList{})};
    // Only the database knows whom a ban spares at a banned player's address.
    for (Ban& ban : saved.bans) {
        if (ban.key) ban.host.reset();
    }
    return saved;
}

void LeagueSync::fall_back_on(const SavedAccess& saved) {
    if (!has_bans_) set_bans(saved.bans);
    if (!access_) set_access_list(saved.list);
}

void LeagueSync::update(const LeagueUpdate& update) {
    const bool is_new_season = update.boards.season != directory_.boards().season;
    directory_.update(update);
    for (const PlayerSession& session : sessions_.table()) {
        if (is_new_season || update.has_all_skills || update.skills.contains(session.key))
            rooms_.apply(session.room, order::SetSkill{session.id, directory_.skill_of(session.key)}, now_);
    }
}

}  // namespace kickabout
