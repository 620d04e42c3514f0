#pragma once

#include "server/ops/admin/commands.hpp"
#include "shared/net/keys.hpp"
#include "shared/system/files.hpp"
#include "tests/server/league/club_night.hpp"

namespace kickabout {

// Lets the server's own commands, such as kick and ban, reach a lobby on the test's thread.
class DirectControls : public Controls {
public:
    explicit DirectControls(Lobby& lobby) : lobby_(lobby) {}

    LobbyStatus status() override { return lobby_.status(); }
    std::string name() override { return "Test"; }
    ServerFiles files() override { return {}; }
    std::shared_ptr<const Catalogue> catalogue() override { return nullptr; }
    std::optional<std::string> course_version(const std::string&, const std::string&) override { return {}; }
    bool kick(int person_id, const std::string& reason) override { return lobby_.kick(person_id, reason); }
    void set_bans(const std::vector<Ban>& bans) override { lobby_.set_bans(bans); }
    void set_roll(const Roll& roll) override { lobby_.set_roll(roll); }
    void say(const std::string& text) override { lobby_.say(text); }
    void tell(PersonId person, const std::string& text) override { lobby_.tell(person, text); }
    void publish(const Act&) override {}
    std::string carry_out(const Command& command) override { return lobby_.carry_out(command); }
    std::string reload() override { return ""; }
    std::string drain() override { return ""; }

private:
    Lobby& lobby_;
};

// The same server with a database, whose commands wait until the test has them carried out.
class LeagueNight : public ClubNight {
protected:
    explicit LeagueNight(const LobbySettings& settings = {}) : ClubNight(settings) {
        net.lobby.pass_commands_to([this](const Command& command) {
            passed_on_.push_back(command);
            return true;
        });
    }

    void run_league_commands() {
        for (const Command& command : std::exchange(passed_on_, {}))
            controls_.tell(command.issuer().person, commands_.run([&] { return command; }).text);
    }

    void run_as_admin(const std::string& line) {
        ASSERT_EQ(commands_.run(line, "test").outcome, CommandReply::Outcome::done) << line;
    }

    TemporaryFolder folder;
    Store store{folder.path() / "kickabout.db"};

private:
    DirectControls controls_{net.lobby};
    Links links_;
    Commands commands_{controls_, store, links_};
    std::vector<Command> passed_on_;
};

}  // namespace kickabout
