#include "server/config/config.hpp"

#include <gmock/gmock.h>

#include "server/config/room_tables.hpp"
#include "server/config/webhook_config.hpp"
#include "shared/system/program.hpp"
#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class ServerConfig : public ContentFolder {
protected:
    Config load(std::string_view text, const std::map<std::string, std::string>& flags = {}) const {
        return load_config({write("server.toml", text), flags});
    }
};

TEST_F(ServerConfig, FlagsWinOverTheFileAndTheFileOverDefaults) {
    const Config config = load("port = 1\nmax-players = 16\nagones = true", {{"port", "2"}});
    EXPECT_EQ(config.port, 2);
    EXPECT_EQ(config.lobby.max_players, 16);
    EXPECT_TRUE(config.agones);
    EXPECT_EQ(config.lobby.max_per_address, 32);
}

TEST_F(ServerConfig, ARelativePathStartsFromWhereItWasWritten) {
    EXPECT_EQ(load("content = 'maps'").content, root / "maps");
    EXPECT_EQ(load("content = '/maps'").content, "/maps");
    EXPECT_EQ(load("content = 'maps'", {{"content", "other"}}).content, "other");
}

TEST_F(ServerConfig, ABomAndCrlfChangeNothing) {
    const Config config = load("\xEF\xBB\xBFname = 'Café'\r\n# note\r\n[[room]]\r\nname = 'A'\r\n");
    EXPECT_EQ(config.lobby.name, "Café");
    EXPECT_EQ(config.lobby.rooms.at(0).room, "A");
}

TEST_F(ServerConfig, EachWebhookHasItsOwnEventsOrElseItsFormatsDefault) {
    const std::string tables =
        "[[webhook]]\nurl = 'http://a'\n[[webhook]]\nurl = 'http://b'\nformat = 'Discord'\n"
        "[[webhook]]\nurl = 'http://c'\nevents = ['Goal', 'leave']\n[[room]]\nname = 'A'\nrated = false";
    const std::vector<WebhookSettings> hooks = webhooks_of(load(tables));
    EXPECT_THAT(hooks.at(0).events, ElementsAre("chat", "cup", "join", "result", "season"));
    EXPECT_THAT(hooks.at(1).events, ElementsAre("cup", "result", "season"));
    EXPECT_THAT(hooks.at(2).events, ElementsAre("goal", "leave"));
    EXPECT_THAT(webhooks_of(load("webhook-events = 'goal, cup'\n" + tables)).at(1).events,
                ElementsAre("cup", "goal"));
    EXPECT_THAT(webhooks_of(load(tables, {{"webhook", "off"}})), testing::IsEmpty());
    EXPECT_THAT(keys_needing_restart(load(""), load(tables)), ElementsAre("[[webhook]]"));
    EXPECT_THAT(load(tables).lobby.rated_rooms, ElementsAre(testing::Pair("A", false)));
}

TEST_F(ServerConfig, AWrongLineIsNamedWithWhatIsAllowed) {
    for (const auto& [text, expected] : std::map<std::string, std::string>{
             {"\nport = 70000", "server.toml:2: 'port' must be a whole number from 0 to 65535"},
             {"max_players = 4", ":1: 'max_players' is not a known key; allowed here: version, bind, port"},
             {"name = ''", "1 to 48 characters"},
             {"greeting = \"a\\nb\"", ":1: 'greeting' is wrong: it must be one line"},
             {"http = '7761'", "ADDRESS:PORT"},
             {"bind = '127.0.0.1:7760'", "with no port"},
             {"admin-token = 'short'", "16 to 256"},
             {"[room]", "[[room]]"},
             {"webhook-events = 'results'", "'results' is not one of: join, leave, chat, goal, result"},
             {"webhook-events = []", "the list is empty"},
             {"[[webhook]]\nformat = 'json'", ":1: 'webhook.url' is missing"},
             {"[[webhook]]\nurl = 'http://a'\nwebhook-events = 'cup'",
              ":3: 'webhook.webhook-events' is called 'events'"},
             {"[[webhook]]\nurl = 'http://a'\nprivate = true", "above the first [[webhook]]"},
             {"[[webhook]]\nurl = 'http://a'\n[[webhook]]\nurl = 'http://a'",
              ":4: 'webhook.url' is that of an earlier"},
             {"[[webhook]]\nurl = 'http://a'\nformat = 'discord'\nevents = 'act'", "give players' addresses"},
             {"[[room]]\nmap = 'stadium'", ":1: 'room.name' is missing"},
             {"[[room]]\nname = 'A'\nmode = 'golf'", ":3: 'room.mode' must be one of \"football\""},
             {"[[room]]\nname = 'A'\npitch = 1", ":3: 'room.pitch' is not a known key"},
             {"[[room]]\nname = 'A'\nport = 1", ":3: 'room.port' is a setting of the server"},
             {"[[room]]\nname = 'A'\n[[room]]\nname = 'a'", ":4: 'room.name' is taken"}}) {
        const auto loading = [&, toml = text] { load(toml); };
        EXPECT_THAT(loading, ThrowsMessage<UsageError>(HasSubstr(expected)));
    }
}

TEST_F(ServerConfig, AFlagHasTheSameLimitsAsItsKey) {
    EXPECT_THAT(
        [&] {
            load("", {{"port", "70000"}});
        },
        ThrowsMessage<UsageError>(HasSubstr("--port: '70000' is not a whole number from 0 to 65535")));
}

TEST_F(ServerConfig, ReadsRooms) {
    const auto rooms = load(
                           "[[room]]\nname = 'A'\nteam-size = 3\nbots = 'hard'\npassword = 'x'\n"
                           "[[room]]\nname = 'B'\nmode = 'castle'\nbots = 'off'")
                           .lobby.rooms;
    ASSERT_EQ(rooms.size(), 2);
    EXPECT_EQ(rooms[0].team_size, 3);
    EXPECT_EQ(rooms[0].bots, Skill::hard);
    EXPECT_EQ(rooms[0].password, "x");
    EXPECT_EQ(rooms[1].mode, Mode::castle);
    EXPECT_FALSE(rooms[1].bots);
}

TEST_F(ServerConfig, ARoomMustBePlayable) {
    const Catalogue catalogue = Catalogue::shipped_and({});
    const auto checking = [&](const std::string& text) {
        return [&, text] { check_rooms(load(text), catalogue); };
    };
    EXPECT_NO_THROW(checking("[[room]]\nname = 'A'\nmap = 'rooftop'")());
    EXPECT_THAT(checking("[[room]]\nname = 'A'\nmap = 'castle-1'"),
                ThrowsMessage<UsageError>(HasSubstr(":3: 'room.map' is wrong: there are no football maps")));
    EXPECT_THAT(checking("[[room]]\nname = 'A'\nmap = 'rooftop'\nrules = 'golf'"),
                ThrowsMessage<UsageError>(HasSubstr(":4: 'room.rules'")));
    EXPECT_THAT(checking("max-rooms = 1\n[[room]]\nname = 'A'\n[[room]]\nname = 'B'"),
                ThrowsMessage<UsageError>(HasSubstr("max-rooms")));
}

TEST_F(ServerConfig, KnowsWhatNeedsARestart) {
    const Config before = load("max-players = 8");
    EXPECT_THAT(keys_needing_restart(before, load("max-players = 4\nname = 'New'")), ElementsAre());
    EXPECT_THAT(keys_needing_restart(before, load("max-players = 9\nport = 1")),
                ElementsAre("port", "max-players"));
}

}  // namespace
}  // namespace kickabout
