#include <thread>

#include "client/app/app.hpp"
#include "client/app/pages/pages.hpp"
#include "client/app/play.hpp"
#include "client/app/solo.hpp"
#include "client/solo/drill.hpp"
#include "client/solo/lesson.hpp"
#include "tests/client/app/flags.hpp"
#include "tests/client/text_watch.hpp"
#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {

// The whole game on a phone's screen, in a solo match whose server is unlisted and on loopback.
class OnAPhone : public ContentFolder, public testing::WithParamInterface<PixelSize> {
protected:
    void SetUp() override {
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            setenv(name, root.c_str(), 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        app = std::make_unique<App>(flags);
        shell().window.resize(GetParam());
        shell().canvas.set_least_scale(phone_scale);
        shell().settings().reduce_motion = true;
        shell().next = [this] {
            auto game = std::make_unique<Play>(
                shell(), Destination{.request = {.mode = Mode::football, .bots = std::nullopt}});
            play = game.get();
            return game;
        };
        wait_for("Warm-up");
        tap({0, 0});
    }

    Shell& shell() { return app->shell(); }
    const TouchLayout& layout() { return shell().couch.touch().layout(); }

    TextOnScreen frame() {
        app->update();
        return {shell().canvas, [this] { app->draw(Clock::now()); }};
    }

    TextOnScreen settled() {
        for (int count = 0; count < 7; ++count) frame();
        return frame();
    }

    void run_until(const std::function<bool()>& done) {
        for (const Time limit = Clock::now() + std::chrono::seconds(60); !done(); frame()) {
            if (Clock::now() > limit) throw std::runtime_error("it never happened, on: " + frame().all());
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    }

    void wait_for(const std::string& text) {
        run_until([&] { return frame().all().find(text) != std::string::npos; });
    }

    static void finger(SDL_EventType type, int id, Point pixel) {
        SDL_Event event{.tfinger = {.type = type,
                                    .fingerId = id,
                                    .x = static_cast<float>(pixel.x / GetParam().width),
                                    .y = static_cast<float>(pixel.y / GetParam().height)}};
        SDL_PushEvent(&event);
    }

    void tap(Point pixel) {
        finger(SDL_FINGERDOWN, 7, pixel);
        finger(SDL_FINGERUP, 7, pixel);
        settled();
    }

    void tap_on(const Disc& disc) { tap(disc.centre * phone_scale); }
    void tap_on(const std::string& text) { tap(settled().centre_of(text)); }

    // A room of one has no opponent to make these come about, so this stands in for the server's word.
    void set_state(const std::function<void(RoomState&)>& change) {
        Roster roster = play->replica().roster();
        change(roster.state);
        play->connection().replica()->receive(roster);
    }

    void expect_fit(const std::string& text) {
        wait_for(text);
        SCOPED_TRACE(text);
        settled().expect_fit_for_a_phone(GetParam());
    }

    const GameFlags flags = parsed_flags({"--name", "Ann"});
    std::unique_ptr<App> app;
    Play* play = nullptr;
};

INSTANTIATE_TEST_SUITE_P(Screens, OnAPhone, testing::Values(PixelSize{360, 640}, PixelSize{844, 390}),
                         [](const auto& size) { return std::to_string(size.param.width) + "_wide"; });

TEST_P(OnAPhone, EveryPageFitsAndClosesByTouch) {
    for (const Page& page :
         {pause_page(*play), rooms_page(*play), scoreboard_page(*play), network_page(*play),
          room_running_page(*play), league_page(*play), settings_page(shell()), keys_page(shell()),
          players_page(shell(), play), play_page(shell())}) {
        shell().pages.open(page);
        // The Network page is drawn over the game's own text, and the keys' page is about keys.
        if (page.id != PageId::network && page.id != PageId::keys) expect_fit(page.title);
        tap_on("×");
        EXPECT_TRUE(shell().pages.empty()) << page.title;
    }
}

TEST_P(OnAPhone, TheStatusFits) {
    // A player drops in from above, and their name would pass behind the tags.
    run_until([&] { return play->replica().confirmed().players()[0].position.y > 600; });
    set_state([](RoomState& state) { state.ready_check = state.holding = true; });
    play->chat().hear({.from = 9, .name = "Bob", .text = "Are you there?"}, Clock::now());
    expect_fit("Not ready yet: Ann");
    set_state([](RoomState& state) { state.inviting = true; });
    expect_fit("while the host invites friends");
    EXPECT_THAT(frame().all(), testing::Not(testing::HasSubstr("Not ready yet")));
    set_state([&](RoomState& state) {
        state = {.paused = true,
                 .proposal = Proposal{{notices::asks_to, "Bob", Notice{notices::to_restart}},
                                      {play->session().own_entry()->id}}};
    });
    play->chat() = Chat(std::nullopt);
    expect_fit("Agree in the menu");
}

TEST_P(OnAPhone, ThePromptForAKeyNamesNone) {
    shell().pages.open(keys_page(shell()));
    tap_on("Up and jump");
    expect_fit("This needs a keyboard");
}

TEST_P(OnAPhone, TheLessonAndTheDrillsFit) {
    shell().start<Solo>(MakeSoloGame(make_lesson), MenuPath{});
    expect_fit("Run to the ball");
    for (const Drill& drill : all_drills()) {
        shell().start<Solo>(
            MakeSoloGame([&](const Entrants& entrants) { return make_drill(drill, entrants); }), MenuPath{});
        expect_fit(std::string(drill.advice));
    }
}

TEST_P(OnAPhone, QuickChatLeavesTheControlsToTheThumbs) {
    tap_on(layout().quick_chat);
    std::vector discs{layout().stick};
    for (const TouchLayout::Key& key : layout().keys) discs.push_back(key.disc);
    for (const Disc& disc : discs)
        EXPECT_FALSE(
            overlap(shell().pages.covered(), centred_on(disc.centre, 2 * disc.radius, 2 * disc.radius)));
    tap_on("×");
    EXPECT_TRUE(shell().pages.empty());

    tap_on(layout().quick_chat);
    finger(SDL_FINGERDOWN, 1, (layout().stick.centre - Point{50, 0}) * phone_scale);
    EXPECT_THAT(settled().all(),
                testing::AllOf(testing::HasSubstr("Kick"), testing::HasSubstr("Good game!")));
    tap_on("Sorry!");
    wait_for("Ann\u200e: Sorry!");
    EXPECT_TRUE(shell().pages.empty());
    EXPECT_EQ(shell().couch.touch().held(), ControlSet().set(control_for(Arrow::left)));
}

TEST_P(OnAPhone, AMenuTakesASecondFingerAndTheFirstThenPressesNothing) {
    tap_on(layout().menu);
    const Point resume = settled().centre_of("Resume");
    finger(SDL_FINGERDOWN, 1, resume);
    tap_on("Rooms");
    finger(SDL_FINGERUP, 1, resume);
    settled();
    EXPECT_TRUE(shell().pages.is_showing(PageId::rooms));
}

TEST_P(OnAPhone, ResumeIsOfferedOnlyWhereItEndsThePause) {
    set_state([](RoomState& state) { state.paused = state.outage = true; });
    tap_on(layout().menu);
    EXPECT_THAT(frame().all(), testing::Not(testing::HasSubstr("Resume")));
    tap_on("Close the menu");

    set_state([](RoomState& state) { state.paused = state.outage = false; });
    play->command(command::Pause{});
    wait_for("Open the menu, to resume");
    tap_on(layout().menu);
    tap_on("Resume");
    run_until([&] { return play->room_state().resumes_in > 0 || !play->room_state().paused; });
    EXPECT_TRUE(shell().pages.empty());
}

TEST_P(OnAPhone, ADrillIsAMatchToAskAboutBeforeThePageCloses) {
    EXPECT_FALSE(app->activity().is_in_mid_match());
    const Drill& drill = all_drills().front();
    shell().start<Solo>(MakeSoloGame([&](const Entrants& entrants) { return make_drill(drill, entrants); }),
                        MenuPath{});
    wait_for(std::string(drill.advice));
    EXPECT_TRUE(app->activity().is_in_mid_match());
}

TEST_P(OnAPhone, ATypedWatchInARatedMatchIsAskedAbout) {
    set_state([](RoomState& state) { state.rated = true; });
    shell().pages.open(chat_page(*play));
    settled();
    SDL_Event typed{.text = {.type = SDL_TEXTINPUT, .text = "/watch"}};
    SDL_PushEvent(&typed);
    settled();
    SDL_Event enter{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN}}};
    SDL_PushEvent(&enter);
    expect_fit("Stop playing?");
    EXPECT_TRUE(play->session().own_entry()->seated);
}

TEST_P(OnAPhone, LeavingARatedMatchIsAskedAbout) {
    set_state([](RoomState& state) { state.rated = true; });
    const auto leave = [&] {
        // Sideways, it is below the fold.
        const Point middle = Point::from({GetParam().width, GetParam().height}) * 0.5;
        finger(SDL_FINGERDOWN, 1, middle + Point{0, 100});
        for (const SDL_EventType type : {SDL_FINGERMOTION, SDL_FINGERUP})
            finger(type, 1, middle - Point{0, 100});
        settled();
        tap_on("Leave");
    };
    tap_on(layout().menu);
    leave();
    expect_fit("counts as a loss");
    tap_on("No");
    ASSERT_TRUE(shell().pages.is_showing(PageId::pause));
    leave();
    tap_on("Yes");
    EXPECT_FALSE(app->activity().is_game());
}

}  // namespace kickabout
