#include <gmock/gmock.h>
#include <unistd.h>

#include "client/audio/audio.hpp"
#include "tests/client/audio/show.hpp"
#include "tests/client/audio/tape.hpp"

namespace kickabout {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

enum Speaker { left_speaker, right_speaker };

int peak_of(const std::vector<std::int16_t>& samples, Speaker speaker = left_speaker) {
    int peak = 0;
    for (std::size_t at = speaker; at < samples.size(); at += 2) peak = std::max(peak, std::abs(samples[at]));
    return peak;
}

struct MixerTest : testing::Test {
    MixerTest() { fs::create_directories(folder); }
    ~MixerTest() override { fs::remove_all(folder); }

    // Long enough for any short effect to end.
    int peak_so_far(Speaker speaker = left_speaker) const {
        tape.listen(0.6);
        return peak_of(tape.so_far(), speaker);
    }
    template <class Use>
    bool comes_to_pass(Use condition) const {
        for (int attempt = 0; attempt < 500; ++attempt) {
            if (condition()) return true;
        }
        return false;
    }
    bool falls_silent() const {
        return comes_to_pass([&] { return peak_of(tape.listen(0.2)) == 0; });
    }

    const fs::path folder = fs::path(testing::TempDir()) / ("kickabout-sound-" + std::to_string(getpid()));
    const Tape tape{folder / "heard.raw"};
};

TEST_F(MixerTest, EverySoundIsShipped) {
    testing::internal::CaptureStderr();
    Mixer mixer(shipped_sounds());
    const std::string log = testing::internal::GetCapturedStderr();
    EXPECT_THAT(log, testing::Not(testing::AnyOf(HasSubstr("missing"), HasSubstr("without sound"))));
    EXPECT_EQ(peak_so_far(), 0);
}

TEST_F(MixerTest, PansAndFollowsTheVolumeSettings) {
    Mixer mixer(shipped_sounds());
    mixer.set_volumes({.master = 50});
    mixer.play({Sound::count, 1, -0.5});
    const int at_half = peak_so_far();
    EXPECT_NEAR(peak_so_far(right_speaker), at_half / 2.0, at_half * 0.02);
    mixer.set_volumes({.master = 100});
    mixer.play({Sound::count});
    EXPECT_NEAR(peak_so_far(), 4 * at_half, 10);
    EXPECT_GT(at_half, 300);
    EXPECT_EQ(peak_so_far(right_speaker), peak_so_far(left_speaker));
}

TEST_F(MixerTest, EachVolumeAtZeroSilencesItsOwnSounds) {
    Mixer mixer(shipped_sounds());
    mixer.set_volumes({.effects = 0});
    mixer.play({Sound::kick_hard});
    EXPECT_EQ(peak_so_far(), 0);
    mixer.set_volumes({.crowd = 0});
    mixer.set_crowd({1, 1});
    mixer.play({Sound::roar});
    EXPECT_EQ(peak_so_far(), 0);
    mixer.set_volumes({.effects = 0});
    EXPECT_GT(peak_so_far(), 1000);
}

TEST_F(MixerTest, TheCrowdLoopsUntilItIsFadedAndThenComesBack) {
    Mixer mixer(shipped_sounds());
    mixer.set_crowd({0, 1});
    tape.listen(7.5);
    EXPECT_GT(peak_of(tape.listen(0.2)), 500);
    mixer.fade_crowd();
    EXPECT_TRUE(falls_silent());
    mixer.set_crowd({1, 0});
    EXPECT_GT(peak_of(tape.listen(0.5)), 200);
}

TEST_F(MixerTest, AMutedCrowdEndsTooWhenItIsFaded) {
    Mixer mixer(shipped_sounds());
    mixer.set_volumes({.crowd = 0});
    mixer.set_crowd({1, 1});
    mixer.fade_crowd();
    mixer.set_volumes({});
    EXPECT_EQ(peak_so_far(), 0);
}

TEST_F(MixerTest, AGoalAtFullVolumeDoesNotClip) {
    Mixer mixer(shipped_sounds());
    mixer.set_volumes({100, 100, 100});
    mixer.set_crowd({0.6, 0.5});
    for (const Sound sound : {Sound::kick_hard, Sound::net, Sound::roar}) mixer.play({sound});
    tape.listen(3);
    EXPECT_THAT(peak_so_far(), testing::AllOf(testing::Gt(15'000), testing::Lt(INT16_MAX)));
}

TEST_F(MixerTest, MissingAndBrokenFilesAreNamedAndTheRestPlay) {
    fs::copy(shipped_sounds() / "chat-1.wav", folder);
    std::ofstream(folder / "header-1.wav") << "not a sound";
    testing::internal::CaptureStderr();
    Mixer mixer(folder);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("kick-hard header"));
    mixer.play({Sound::header});
    mixer.set_crowd({1, 1});
    EXPECT_EQ(peak_so_far(), 0);
    mixer.play({Sound::chat});
    EXPECT_GT(peak_so_far(), 1000);
}

TEST_F(MixerTest, AudioFollowsAMatchUntilItIsHushed) {
    const Show show;
    Audio audio;
    EXPECT_TRUE(comes_to_pass([&] {
        audio.follow(show.frame(), show.sounds());
        return peak_of(tape.listen(0.1)) > 200;
    }));
    audio.hush();
    EXPECT_TRUE(falls_silent());
    audio.play(Cue::menu_select);
    EXPECT_GT(peak_so_far(), 2000);
}

TEST_F(MixerTest, NoDriverIsNotAnError) {
    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    testing::internal::CaptureStderr();
    Audio audio;
    audio.set_volumes({});
    audio.play(Cue::chat);
    audio.follow(Show().frame(), client_mode(Mode::football));
    audio.hush();
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("playing without sound"));
}

TEST_F(MixerTest, ADeviceThatWillNotOpenIsNotAnError) {
    SDL_setenv("SDL_DISKAUDIOFILE", (folder / "absent" / "heard.raw").c_str(), 1);
    testing::internal::CaptureStderr();
    Mixer mixer(shipped_sounds());
    mixer.set_volumes({});
    mixer.play({Sound::chat});
    mixer.set_crowd({1, 1});
    mixer.fade_crowd();
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("playing without sound"));
}

}  // namespace
}  // namespace kickabout
