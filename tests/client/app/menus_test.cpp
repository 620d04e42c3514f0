#include <SDL_clipboard.h>
#include <gmock/gmock.h>

#include <thread>

#include "client/app/pages/pages.hpp"
#include "client/app/play.hpp"
#include "client/app/title.hpp"
#include "client/ui/focus.hpp"
#include "tests/client/app/flags.hpp"
#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {

// The real pages on a window with no display, and solo games, whose server is unlisted and on loopback. No
// test may open Join, which searches the network, or start hosting.
class Menus : public ContentFolder {
protected:
    Menus() {
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            setenv(name, root.c_str(), 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
    }

    void launch(const std::vector<const char*>& words) {
        flags = parsed_flags(words);
        shell = std::make_unique<Shell>(flags);
        shell->canvas.begin_frame({});
        if (const std::optional<Destination> destination = destination_of(flags)) {
            activity = std::make_unique<Play>(*shell, *destination);
        } else {
            activity = std::make_unique<Title>(*shell);
        }
    }

    void run_frame() {
        if (shell->next) {
            shell->pages.close_all();
            activity.reset();
            activity = std::exchange(shell->next, {})();
        }
        activity->update(Clock::now());
        shell->pages.show(1.0 / 60);
    }

    void run_until(const std::function<bool()>& done) {
        for (const Time limit = Clock::now() + std::chrono::seconds(30); !done(); run_frame()) {
            if (Clock::now() > limit) throw std::runtime_error("it never happened");
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    }

    void press(SDL_Keycode key) {
        for (const SDL_EventType type : {SDL_KEYDOWN, SDL_KEYUP}) {
            SDL_Event event{.key = {.type = type, .keysym = {SDL_GetScancodeFromKey(key), key}}};
            shell->pages.has_devices() ? shell->pages.handle(event) : activity->handle(event);
        }
        for (int frame = 0; frame < 6; ++frame) run_frame();
    }

    void choose(const std::string& label) {
        run_until([&] { return !shell->pages.focused_label().empty(); });
        for (int presses = 0; shell->pages.focused_label() != label; ++presses) {
            if (presses == 20) throw std::runtime_error("there is no item '" + label + "'");
            press(SDLK_DOWN);
        }
        press(SDLK_RETURN);
    }

    Play& play() const { return dynamic_cast<Play&>(*activity); }

    // Returns what the server says that the room was opened with.
    RoomRequest arrive_in(Mode mode, const std::string& room = {}) {
        run_until([&] {
            return activity->is_game() && activity->began() && play().replica().stage().mode == mode &&
                   (room.empty() || play().replica().room().room == room);
        });
        return play().replica().room().reopen;
    }

    void open_rooms() {
        press(SDLK_ESCAPE);
        choose("Rooms");
    }

    GameFlags flags;
    std::unique_ptr<Shell> shell;
    std::unique_ptr<Activity> activity;
};

class MenusWithBots : public Menus, public testing::WithParamInterface<const char*> {
protected:
    void start_in_castle() {
        launch({"--mode", "castle", "--bots", GetParam(), "--name", "Ann"});
        arrive_in(Mode::castle);
    }
};

INSTANTIATE_TEST_SUITE_P(Unusual, MenusWithBots, testing::Values("off", "hard"));

TEST_P(MenusWithBots, PlayKeepsThem) {
    launch({"--bots", GetParam()});
    choose("Play");
    press(SDLK_RETURN);
    EXPECT_EQ(arrive_in(Mode::football).bots, flags.request.bots);
}

TEST_P(MenusWithBots, QuickMatchKeepsThem) {
    start_in_castle();
    open_rooms();
    choose("Quick match");
    EXPECT_EQ(arrive_in(Mode::football).bots, flags.request.bots);
}

TEST_P(MenusWithBots, BackToTheClubhouseKeepsThemForItsDoors) {
    start_in_castle();
    press(SDLK_ESCAPE);
    choose("Back to the clubhouse");
    EXPECT_EQ(arrive_in(Mode::clubhouse).bots, flags.request.bots);
}

TEST_P(MenusWithBots, CreateARoomStartsFromThem) {
    start_in_castle();
    open_rooms();
    choose("Create a room");
    choose("Create");
    EXPECT_EQ(arrive_in(Mode::football, "Ann's room").bots, flags.request.bots);
}

TEST_P(MenusWithBots, ARoomThatIsOpenedByNameHasThem) {
    start_in_castle();
    play().chat().submit("/join typed", play().session(), Clock::now());
    EXPECT_EQ(arrive_in(Mode::football, "typed").bots, flags.request.bots);
    play().go_to("listed");
    EXPECT_EQ(arrive_in(Mode::football, "listed").bots, flags.request.bots);
}

TEST_F(Menus, APageIsKnownByItsIdWhateverItsTitle) {
    launch({"--mode", "castle"});
    arrive_in(Mode::castle);
    shell->pages.open({.id = PageId::person, .title = "Scoreboard", .show = [](Menu&) {}, .passive = true});
    EXPECT_FALSE(shell->pages.is_showing(PageId::scoreboard));
    press(SDLK_TAB);
    EXPECT_TRUE(shell->pages.is_showing(PageId::scoreboard));
    press(SDLK_TAB);
    EXPECT_TRUE(shell->pages.empty());
}

TEST_F(Menus, TheTitleLeadsToItsPagesAndBack) {
    launch({});
    choose("Settings");
    choose("Keys and gamepads");
    EXPECT_TRUE(shell->pages.is_showing(PageId::keys));
    press(SDLK_ESCAPE);
    EXPECT_TRUE(shell->pages.is_showing(PageId::settings));
    press(SDLK_ESCAPE);
    EXPECT_TRUE(shell->pages.is_showing(PageId::front));
}

TEST_F(Menus, TextInputIsOnOnlyWhileTyping) {
    launch({"--mode", "castle"});
    arrive_in(Mode::castle);
    EXPECT_FALSE(SDL_IsTextInputActive());
    press(SDLK_RETURN);
    EXPECT_TRUE(SDL_IsTextInputActive());
    press(SDLK_ESCAPE);
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(Menus, TextIsEditedComposedAndPasted) {
    launch({});
    std::string answer;
    const auto send = [&](SDL_Event event, const char* text = "") {
        if (event.type != SDL_KEYDOWN) SDL_strlcpy(event.text.text, text, sizeof event.text.text);
        shell->pages.handle(event);
        for (int frame = 0; frame < 6; ++frame) run_frame();
    };
    // The second round must not inherit the first one's text.
    for (const char* pasted : {"한글", "שלום"}) {
        shell->ask({"Name", "old"}, [&](const std::string& text) { answer = text; });
        send({.type = SDL_TEXTINPUT}, "abc");
        press(SDLK_LEFT);
        press(SDLK_BACKSPACE);
        send({.type = SDL_TEXTEDITING}, "とう");
        press(SDLK_RETURN);
        send({.type = SDL_TEXTINPUT}, "東");
        SDL_SetClipboardText(pasted);
        send({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_CTRL}}});
        press(SDLK_RETURN);
        EXPECT_EQ(answer, std::string("a東") + pasted + "c");
    }
}

TEST(Focus, GoesByRowsAndRoundTheEnds) {
    const std::vector<Rect> places{{0, 0, 90, 9},  {0, 10, 40, 9},  {50, 10, 40, 9},
                                   {0, 20, 40, 9}, {50, 20, 40, 9}, {0, 30, 90, 9}};
    EXPECT_EQ(item_towards(Nav::down, 0, places), 1);
    EXPECT_EQ(item_towards(Nav::down, 2, places), 4);
    EXPECT_EQ(item_towards(Nav::up, 5, places), 3);
    EXPECT_EQ(item_towards(Nav::right, 1, places), 2);
    EXPECT_EQ(item_towards(Nav::right, 2, places), 2);
    EXPECT_EQ(item_towards(Nav::up, 0, places), 5);
    EXPECT_EQ(item_towards(Nav::down, 5, places), 0);
}

TEST_F(Menus, AFailureOfWhatTheFlagsAskedForEndsTheProgram) {
    launch({"--mode", "football", "--map", "nowhere"});
    run_until([&] { return shell->quitting; });
    EXPECT_THAT(shell->fatal_error, testing::HasSubstr("'nowhere'"));
}

TEST_F(Menus, AFailureOfWhatAMenuAskedForIsShownAtTheTitle) {
    launch({});
    shell->start<Play>(Destination{.request = {.mode = Mode::football, .map = "nowhere"}});
    run_until([&] { return shell->pages.is_showing(PageId::failure); });
    choose("Back");
    EXPECT_TRUE(shell->pages.is_showing(PageId::front));
    EXPECT_FALSE(shell->quitting);
}

TEST_F(Menus, AWrongPasswordIsAskedForAgain) {
    launch({});
    open_failure_page(*shell, {{"wrong password", Failure::Cause::password}, solo_destination(flags)});
    EXPECT_TRUE(shell->pages.is_showing(PageId::question));
    run_frame();
    press(SDLK_RETURN);
    EXPECT_EQ(arrive_in(Mode::football).mode, Mode::football);
}

TEST_F(Menus, TheMapIsStillThereAfterReloadingContentThatHasNotChanged) {
    launch({"--headless", "--mode", "football"});
    Play& play = dynamic_cast<Play&>(*activity);
    run_until([&] { return play.began().has_value(); });
    press(SDLK_F5);
    EXPECT_TRUE(play.connection().downloader().has_map("stadium"));
}

}  // namespace kickabout
