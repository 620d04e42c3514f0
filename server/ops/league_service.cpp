#include "server/ops/league_service.hpp"

#include <fmt/format.h>

#include "server/ops/how_to_join.hpp"
#include "server/ops/repeating.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

std::jthread keep_trying_for_bans(Moderation& moderation) {
    return repeat_every(std::chrono::milliseconds(250), [&moderation] {
        try {
            moderation.enforce_bans();
        } catch (const std::runtime_error&) {
            return true;
        }
        log_info("the bans are in force");
        return false;
    });
}

}  // namespace

LeagueService::LeagueService(League& league, Server& server, const ConfigSource& source,
                             const ServerSetup& setup)
    : league_(league),
      server_(server),
      controls_(server, source, setup, league),
      commands_(controls_, league.store, league.links),
      pages_(controls_, league.store, league.links,
             "kickabout-" + key_to_text(league.folder.keys().public_key).substr(0, 8)) {
    league.links.page_keys = std::make_shared<PageKeys>(league.folder.keys().secret_key, league.store,
                                                        [this] { return controls_.privacy(); });
    commands_.on_league_changed = [this] {
        league_.feed.use(controls_.catalogue());
        league_.read_table();
    };
    read_league();
}

void LeagueService::read_league() {
    try {
        controls_.put_in_force(bans_for_lobby(league_.store));
        league_.writer.catch_up();  // with what the last run left in the spool
    } catch (const std::runtime_error& error) {
        log_warning(fmt::format("bans are not in force until they can be read: {}", error.what()));
    }
    if (const std::shared_ptr<const Cup> cup = league_.writer.held_cup()) server_.lobby().restore_cup(*cup);
    if (controls_.lacks_bans() || !league_.feed.try_read_all())
        league_.writer.add_chore("reading the league", [&feed = league_.feed] { feed.read_all(); });
    league_.feed.deliver(server_.lobby());
}

Address LeagueService::open_web_port(WebSettings settings) {
    settings.pages = desk_;
    const Address address = server_.open_web_port(settings);
    league_.links.site = link_to_share(address, settings.public_url);
    open_desk_ = desk_->open(std::bind_front(&LeaguePages::reply_to, &pages_));
    return address;
}

void LeagueService::run(const std::function<bool(Duration work)>& after_tick) {
    server_.lobby().pass_commands_to([this](const Command& command) {
        return players_commands_.try_add([this, command] { answer(command); });
    });
    if (controls_.lacks_bans()) bans_ = keep_trying_for_bans(commands_.moderation());
    server_.run([&](Duration work) {
        league_.feed.deliver(server_.lobby());
        return after_tick(work);
    });
    controls_.close();
}

void LeagueService::finish() {
    server_.flush_events();
    league_.writer.finish();
    if (const std::int64_t lost = league_.writer.lost(); lost > 0)
        log_warning(fmt::format("results that are only in this log: {}", lost));
}

void LeagueService::answer_in_chat(const Command& command) {
    controls_.tell(command.issuer().person, commands_.run([&] { return command; }).text);
}

}  // namespace kickabout
