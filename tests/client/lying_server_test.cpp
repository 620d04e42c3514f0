#include "tests/client/lying_server.hpp"

#include <gmock/gmock.h>

#include "client/replay/match_recording.hpp"

namespace kickabout {
namespace {

using testing::HasSubstr;

constexpr double too_long = to_seconds(Watchdog::stall_limit) + 5;

Blob blob_holding(const Bytes& bytes) {
    return {digest_of(bytes), static_cast<std::uint32_t>(bytes.size())};
}

std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (!entry.is_directory()) files.push_back(entry.path());
    }
    return files;
}

}  // namespace

TEST_F(LyingServer, ALoginThatIsNeverAnsweredEnds) {
    run(too_long);
    EXPECT_THAT(client.failure(), HasSubstr("the server answers, but sends no game"));
}

TEST_F(LyingServer, ARoomWhoseTickStandsStillEnds) {
    welcome();
    enter(football_stage());
    run(too_long, [&] { show(new_world(room.stage)); });
    EXPECT_TRUE(client.session.replica());
    EXPECT_THAT(client.failure(), HasSubstr("sends no game"));
}

TEST_F(LyingServer, HangingUpAfterEachAdmissionEnds) {
    run(too_long, [&] {
        if (client.session.state() == Session::State::logging_in)
            server.say(Welcome{.manifest = own_manifest});
        if (client.session.state() == Session::State::joining) enter(football_stage());
        if (client.session.state() == Session::State::in_room) server.hang_up();
    });
    EXPECT_GT(client.session.stats().reconnects, 10);
    EXPECT_THAT(client.failure(), HasSubstr("sends no game"));
}

TEST_F(LyingServer, APauseOrASuspendIsNoStall) {
    welcome();
    enter(football_stage());
    run(0.1);
    client.session.pause();
    run(too_long);
    enter(football_stage());
    run(0.1);
    now += std::chrono::hours(1);
    tick();
    EXPECT_EQ(client.failure(), "");
}

TEST_F(LyingServer, ARoomBeforeTheWelcomeIsRefused) {
    server.say(Roster{});
    show(new_world(room.stage = football_stage()));
    enter(football_stage());
    run(0.1);
    EXPECT_THAT(client.failure(), HasSubstr("not asked for"));
}

TEST_F(LyingServer, AFloodOfRoomsEndsTheSession) {
    welcome();
    for (int flood = 0; flood < 200; ++flood) enter(football_stage());
    tick();
    EXPECT_THAT(client.failure(), HasSubstr("far more than a game needs"));
}

TEST_F(LyingServer, AFloodOfWelcomesEndsTheSession) {
    for (int flood = 0; flood < 200; ++flood) server.say(Welcome{.manifest = own_manifest});
    tick();
    EXPECT_THAT(client.failure(), HasSubstr("far more than a game needs"));
}

TEST_F(LyingServer, AFloodOfSnapshotsIsCutShort) {
    welcome();
    enter(football_stage());
    for (Tick tick = 1; tick <= 3000; ++tick) show(new_world(room.stage, tick));
    tick();
    EXPECT_EQ(client.session.stats().snapshots_received, 1000);
}

TEST_F(LyingServer, OnlyARequestForARoomCanLeadToAPasswordPrompt) {
    welcome();
    enter(football_stage());
    run(1, [&] { server.say(Refusal{.wants_password = true}); });
    EXPECT_EQ(client.password_prompts, 1);
    client.session.change_room({.room = "locked"});
    run(1, [&] { server.say(Refusal{.wants_password = true}); });
    EXPECT_EQ(client.password_prompts, 2);
}

TEST_F(LyingServer, AFileLongerThanItWasSaidToBeIsRefused) {
    server.say(Welcome{.manifest = {.size = 10'000}});
    run(1, [&] { server.say(Chunk{false, Bytes(Chunk::max_bytes)}); });
    EXPECT_THAT(client.failure(), HasSubstr("more than was asked for"));
}

TEST_F(LyingServer, ATrickleOfBytesIsRefused) {
    server.say(Welcome{.manifest = {.size = Blob::max_size}});
    run(1, [&] { server.say(Chunk{false, Bytes(1)}); });
    EXPECT_THAT(client.failure(), HasSubstr("dragging out"));
}

TEST_F(LyingServer, ASlowDownloadGoesOnButOneThatKeepsRestartingEnds) {
    const Welcome offer{.manifest = {.size = Blob::max_size}};
    const Chunk chunk{false, Bytes(Chunk::max_bytes)};
    server.say(offer);
    for (int step = 0; step < 2; ++step) {
        run(too_long - 10);
        server.say(chunk);
    }
    ASSERT_EQ(client.failure(), "");
    for (int restart = 0; restart < 30; ++restart) {
        server.say(offer);
        server.say(Chunk{.last = true});
        server.say(chunk);
        run(10);
    }
    EXPECT_THAT(client.failure(), HasSubstr("sends no game"));
}

TEST_F(LyingServer, TooMuchContentIsRefusedBeforeAnyIsFetched) {
    const Bytes manifest =
        encoded(Manifest{std::vector<Manifest::File>(5, {"/0/a", {.size = Blob::max_size}})});
    server.say(Welcome{.manifest = blob_holding(manifest)});
    server.say(Chunk{true, manifest});
    run(0.1);
    EXPECT_THAT(client.failure(), HasSubstr("over the limit"));
    EXPECT_THAT(files_below(outside), testing::IsEmpty());
}

TEST_F(LyingServer, NoFileNameLeadsOutOfTheCache) {
    const std::string text = "<map/>";
    const Bytes file(text.begin(), text.end());
    Manifest manifest;
    for (const std::string& path : std::vector<std::string>{
             "", "/", ".", "..", "../a.tmx", "/0", "/0/../../a.tmx", "/0/a.tmx", "/0/a.tmx/b.tmx", "/0/.tmx",
             "/99999999999999999999/a.tmx", "/0/character.toml", (outside / "a.tmx").string()})
        manifest.files.push_back({path, blob_holding(file)});
    server.say(Welcome{.manifest = blob_holding(encoded(manifest))});
    server.say(Chunk{true, encoded(manifest)});
    server.say(Chunk{true, file});
    run(0.1);
    EXPECT_EQ(client.session.state(), Session::State::joining) << client.failure();
    EXPECT_THAT(files_below(outside),
                testing::UnorderedElementsAre(root / "cache" / to_hex(digest_of(file)),
                                              root / "cache" / to_hex(digest_of(encoded(manifest)))));
}

TEST_F(LyingServer, APictureThatIsNotAsPromisedIsNeverDecoded) {
    const Bytes huge = bytes_of(write_png("huge.png", 8000, 8000)).value_or(Bytes{});
    const Bytes manifest = encoded(Manifest{{{"/1/hero/Idle/0.png", blob_holding(huge), 1, 1}}});
    server.say(Welcome{.manifest = blob_holding(manifest)});
    server.say(Chunk{true, manifest});
    run(0.1);
    enter(football_stage());
    run(0.1);
    const Character* hero = downloader.catalogue()->find_character("footballer", "hero");
    ASSERT_TRUE(hero);
    const std::shared_ptr<RemotePicture> picture = hero->sprites.images.at(0).remote;
    picture->ask();
    run(0.1);
    server.say(Chunk{true, huge});
    run(0.1);
    EXPECT_THAT(client.failure(), HasSubstr("not of the size"));
    EXPECT_FALSE(picture->copy);
}

TEST_F(LyingServer, TinyFilesCannotOutgrowTheCache) {
    ArtCache cache(root, 10 * 4096);
    for (std::uint8_t byte = 0; byte < 100; ++byte) cache.store(blob_holding({byte}), {byte});
    cache.make_room(0);
    EXPECT_EQ(files_below(root).size(), 10U);
}

class LyingServerOnRecord : public LyingServer {
protected:
    void SetUp() override {
        LyingServer::SetUp();
        welcome();
        client.on_confirmed = [this](const World& world) {
            recording->add(client.replica(), world, own, now);
        };
    }

    void play_in(const Stage& stage, const std::string& name) {
        enter(stage, {0}, name);
        recording->enter(room);
        World world = new_world(stage, ++last_tick);
        world.phase = Phase::play;
        show(world);
        tick();
    }

    std::unique_ptr<MatchRecording> recording = std::make_unique<MatchRecording>(root / "replays");
    Tick last_tick = 0;
};

TEST_F(LyingServerOnRecord, NoNameLeadsOutOfTheReplayFolderAndTheFilesAreFew) {
    for (int match = 0; match < 20; ++match) {
        for (const char* name : {"../../up", "/tmp/root", "{} %s \\ é"}) play_in(football_stage(), name);
    }
    recording = nullptr;  // which waits for the disk
    const std::vector<std::filesystem::path> written = files_below(outside);
    EXPECT_EQ(std::ssize(written), MatchRecording::new_file_rate.burst);
    for (const std::filesystem::path& file : written) {
        EXPECT_EQ(file.parent_path(), root / "replays");
        EXPECT_THAT(file.filename(), testing::MatchesRegex("[-_0-9a-z]+\\.replay"));
    }
}

TEST_F(LyingServerOnRecord, AnotherStageUnderTheSameNamesStartsAnotherFile) {
    for (const Mode mode : {Mode::football, Mode::football, Mode::castle})
        play_in(shipped().stage_for({.mode = mode}), "same");
    EXPECT_EQ(recording->problem(), "");
    recording = nullptr;  // which waits for the disk
    EXPECT_EQ(files_below(outside).size(), 2U);
}

}  // namespace kickabout
