#include <fstream>

#include "shared/system/files.hpp"
#include "tests/server/league/league_night.hpp"

namespace kickabout {
namespace {

// Pins what each command that is typed in the chat shows to whoever typed it.
class ChatReplies : public LeagueNight {
protected:
    void try_lines(TestClient& client, std::initializer_list<const char*> lines) {
        for (const char* line : lines) {
            client.chat = Chat(std::nullopt);
            client.refusals.clear();
            type(client, line);
            run_league_commands();
            net.run(0.2);
            transcript += fmt::format("{}> {}\n", client.session.players().front().name, line);
            for (const std::string& text : client.chat_texts()) transcript += text + "\n";
            for (const std::string& text : client.refusals) transcript += "refused: " + text + "\n";
        }
    }

    std::string transcript;
};

TEST_F(ChatReplies, AreAsPinned) {
    run_as_admin("grant " + key_to_text(key_of("Mo")));
    TestClient &ann = arrive("Ann", den(1, true)), &bob = arrive("Bob", den()), &mo = arrive("Mo", den()),
               &cy = arrive("Cy");
    try_lines(bob, {"/help", "/help move", "/help dance", "/dance", "/move", "/pause", "/players", "/ban Ann",
                    "/cup-open Shield", "/ready", "/unready", "/agree", "/enter", "/withdraw", "/pages"});
    try_lines(cy, {"/ready"});
    try_lines(ann, {"/help",
                    "/lock",
                    "/unlock",
                    "/swap",
                    "/name-team left Owls",
                    "/name-team left",
                    "/resume",
                    "/move Bob watch",
                    "/move Zed left",
                    "/move Mo up",
                    "/move Mo watch",
                    "/move Bob play",
                    "/shuffle",
                    "/setup size=1 time=60",
                    "/map rooftop",
                    "/rules classic",
                    "/remove Mo",
                    "/announce Hi",
                    "/wait on",
                    "/start"});
    ASSERT_TRUE(reaches(Phase::play, ann));
    try_lines(ann, {"/pause", "/restart"});
    try_lines(bob, {"/resume", "/agree"});
    try_lines(ann, {"/hand-over Bob"});
    try_lines(mo, {"/help",
                   "/announce Hello",
                   "/say Hello",
                   "/cup-open Shield",
                   "/enter",
                   "/cup-add Ann",
                   "/cup-add Bob",
                   "/cup-add Cy",
                   "/withdraw",
                   "/cup-drop Zed",
                   "/cup-start",
                   "/cup-resume",
                   "/cup-result 2 Zed",
                   "/cup-result 2 Bob 2-0",
                   "/cup-drop Cy",
                   "/cup-cancel",
                   "/mute Cy spam and more",
                   "/unmute Cy",
                   "/let-in Zed",
                   "/kick Cy bye",
                   "/ban Bob rude",
                   "/unban Bob",
                   "/unban Bob"});

    const std::filesystem::path pinned = std::filesystem::path(__FILE__).parent_path() / "chat_replies.txt";
    std::string expected;
    std::getline(std::ifstream(pinned), expected, '\0');
    if (transcript != expected) write_whole_file("chat_replies.txt", transcript);
    EXPECT_EQ(transcript, expected) << "they are in " << absolute(std::filesystem::path("chat_replies.txt"));
}

}  // namespace
}  // namespace kickabout
