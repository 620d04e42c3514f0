#include "client/app/connection.hpp"

#include "client/session/known_servers.hpp"
#include "shared/system/log.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {
namespace {

Downloader downloader_beside(const std::shared_ptr<const Catalogue>& own) {
    return {own, ArtCache(user_folder(UserFolder::cache) / "art")};
}

// A home that can't be written to should not stop anyone from playing.
KeyPair own_identity() {
    const std::filesystem::path file = user_folder(UserFolder::data) / "identity";
    try {
        return KeyPair::load_or_create(file);
    } catch (const std::runtime_error& error) {
        if (std::error_code ignored; exists(file, ignored)) throw;
        log_warning(std::string(error.what()) + "; playing with a key for this run only");
        return KeyPair::random();
    }
}

}  // namespace

Connection::Connection(Destination destination, std::vector<Profile> players, const LinkFaults& faults,
                       const std::shared_ptr<const Catalogue>& own, Driver& driver)
    : destination_(std::move(destination)),
      players_(std::move(players)),
      faults_(faults),
      driver_(driver),
      downloader_(downloader_beside(own)),
      identity_(destination_.server ? own_identity() : KeyPair::random()) {
    if (destination_.server) {
        std::packaged_task lookup([server = *destination_.server] { return resolve(server); });
        lookup_ = lookup.get_future();
        std::thread(std::move(lookup)).detach();  // so that cancelling never waits for it
    } else {
        local_server_ = std::make_unique<LocalServer>(*own, destination_.hosting, identity_.public_key);
        start_session(Address::loopback(local_server_->address().port), Clock::now());
    }
}

void Connection::start_session(Address server, Time now) {
    const Destination& to = destination_;
    SessionSettings settings{.server_name = to.server ? to.server->to_string() : "this game's own server",
                             .join = {players_, to.request, to.seat_choice},
                             .password = to.hosting ? to.hosting->password : to.password,
                             .identity = identity_,
                             .downloader = &downloader_};
    if (to.server) {
        if (!to.trust_new_key) settings.trusted_key = KnownServers::of_user().key_of(*to.server);
        key_is_known_ = settings.trusted_key.has_value();
    }
    session_.emplace(settings, std::ref(dialler_.emplace(server, faults_)), driver_, now);
}

void Connection::update(Time now) {
    if (failure_) return;
    try {
        if (lookup_.valid() && lookup_.wait_for(Duration{}) == std::future_status::ready)
            start_session(lookup_.get(), now);
        if (!session_) return;
        Session& session = *session_;
        session.update(now);
        if (const std::optional<PublicKey>& key = session.server_key();
            key && !std::exchange(key_is_known_, true))
            remember_key(*key);
        if (session.state() == Session::State::failed) failure_ = session.failure();
    } catch (const std::runtime_error& error) {
        failure_ = {error.what()};
    }
}

void Connection::remember_key(const PublicKey& key) {
    try {
        if (destination_.server) KnownServers::of_user().trust(*destination_.server, key);
    } catch (const std::runtime_error& error) {
        log_warning(error.what());
    }
}

void Connection::leave() {
    if (!session_) return;
    session_->leave();
    for (const Time deadline = Clock::now() + faults_.time_to_leave();
         !session_->ended() && Clock::now() < deadline;) {
        session_->update(Clock::now());
        std::this_thread::sleep_for(tick_length / 4);
    }
}

void Connection::set_faults(const LinkFaults& faults) {
    faults_ = faults;
    if (session_ && dialler_ && !dialler_->set_faults(faults)) session_->redial(Clock::now());
}

void Connection::reload(const std::shared_ptr<const Catalogue>& own) {
    downloader_ = downloader_beside(own);
    local_server_->reload(*own);
}

}  // namespace kickabout
