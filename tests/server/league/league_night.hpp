#pragma once

#include "server/admin/queries.hpp"
#include "shared/net/keys.hpp"
#include "shared/system/files.hpp"
#include "tests/server/league/club_night.hpp"

namespace kickabout {

// Lets the league's commands reach a lobby on the test's thread.
class DirectControls : public Controls {
public:
    explicit DirectControls(Lobby& lobby) : lobby_(lobby) {}

    std::shared_ptr<const LobbyStatus> status() override {
        return std::make_shared<LobbyStatus>(lobby_.status());
    }
    std::string store_trouble() override { return ""; }
    ServerFiles files() override { return {}; }
    bool is_hosted_from_the_menu() override { return false; }
    void set_bans(const std::vector<Ban>& bans) override { lobby_.league().set_bans(bans); }
    void set_access_list(const AccessList& access) override { lobby_.league().set_access_list(access); }
    void announce(const Notice& notice) override { lobby_.announce(notice); }
    std::string reload() override { return ""; }
    Duration drain() override { return {}; }
    void note_league_changed() override {}

private:
    Lobby& lobby_;
};

// The same server with a database, whose commands wait until the test has them carried out.
class LeagueNight : public ClubNight {
protected:
    explicit LeagueNight(const LobbySettings& settings = {}) : ClubNight(settings) {
        net.lobby.use_league([this](const Request& request, const OnReply& on_reply) {
            return passed_on_.emplace_back(request, on_reply), true;
        });
    }

    void run_league_commands() {
        for (const auto& passed : std::exchange(passed_on_, {})) {
            const Request& request = passed.first;
            passed.second(Reply::from([&] {
                if (const auto* query = std::get_if<Query>(&request.call.command))
                    return queries_.reply_to(*query, request.issuer);
                return Reply{commands_.carry_out(std::get<LeagueCommand>(request.call.command), request)};
            }));
        }
    }

    Reply run_as_admin(const std::string& line, Reply::Outcome expected = Reply::Outcome::done) {
        Reply reply;
        net.lobby.run({parse_command(line, false), {"test"}}, [&](const Reply& given) { reply = given; });
        run_league_commands();
        EXPECT_EQ(reply.outcome, expected) << line << ": " << text_of(reply);
        return reply;
    }

    TemporaryFolder folder;
    Store store{folder.path() / "kickabout.db"};

private:
    DirectControls controls_{net.lobby};
    Links links_;
    LeagueCommands commands_{controls_, store};
    Queries queries_{controls_, store, commands_, links_};
    std::vector<std::pair<Request, OnReply>> passed_on_;
};

}  // namespace kickabout
