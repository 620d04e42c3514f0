#include "shared/replay/format.hpp"
#include "shared/sim/world_fields.hpp"
#include "tests/shared/replay/replay_folder.hpp"

namespace kickabout {

// Files made by taking the sample apart, and putting it together again with right checksums.
class BadReplay : public ReplayFolder {
protected:
    struct Record {
        replay::RecordKind kind;
        Bytes body;
    };

    BadReplay() {
        replay::RecordReader reader(first_sample);
        while (const auto head = reader.next()) {
            const auto packed = reader.packed(*head);
            if (!packed) throw std::runtime_error("the sample has a damaged record");
            records.push_back({head->kind, replay::unpack(*packed, head->size)});
        }
    }

    std::filesystem::path rebuilt() const {
        replay::RecordWriter writer;
        Bytes bytes;
        for (const Record& record : records) writer.append(record.kind, record.body, bytes);
        return write("x.replay", std::string(bytes.begin(), bytes.end()));
    }

    void rename(replay::RecordKind kind, std::string_view from, std::string_view to) {
        Bytes& body = std::ranges::find(records, kind, &Record::kind)->body;
        const auto found = std::search(body.begin(), body.end(), from.begin(), from.end());
        ASSERT_NE(found, body.end());
        std::ranges::copy(to, found);
    }

    static std::string refusal_of(const std::filesystem::path& file) {
        try {
            Replay replay(file);
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return "";
    }

    const std::string whole = contents_of(first_sample);
    std::vector<Record> records;
};

TEST_F(BadReplay, OneOfALaterReleasesModeIsNotCalledDamaged) {
    rename(replay::RecordKind::setup, std::string_view("tiny\0", 5), "tiny\x7e");
    EXPECT_THAT(refusal_of(rebuilt()), testing::HasSubstr("a mode from a newer release"));
}

TEST_F(BadReplay, OneCutShortAnywherePlaysUpToTheCut) {
    Replay original(first_sample);
    std::set<int> lengths;
    for (std::size_t size = 0; size <= whole.size(); size += 7) {
        const std::filesystem::path file = write("cut.replay", whole.substr(0, size));
        if (!list_replays(root).at(0).problem.empty()) {
            ASSERT_TRUE(lengths.empty()) << size;
            ASSERT_EQ(refusal_of(file), file.string() + " ends before its first frame");
            continue;
        }
        Replay cut(file);
        ASSERT_EQ(cut.frame(cut.frames() - 1).world, original.frame(cut.frames() - 1).world) << size;
        lengths.insert(cut.frames());
    }
    EXPECT_THAT(lengths, testing::ElementsAre(240, 480, 500));
}

TEST_F(BadReplay, OneWhoseEndIsZerosAfterAPowerCutPlaysUpToThem) {
    EXPECT_EQ(Replay(write("x.replay", whole + std::string(4096, '\0'))).frames(), 500);
    EXPECT_EQ(Replay(write("x.replay", whole.substr(0, whole.size() - 80) + std::string(80, '\0'))).frames(),
              480);
}

TEST_F(BadReplay, ANewerFormatIsRefusedByName) {
    std::string bytes = whole;
    bytes[replay::signature.size()] = 99;
    EXPECT_THAT(refusal_of(write("new.replay", bytes)),
                testing::HasSubstr("new.replay is in replay format 99"));
    EXPECT_THAT(list_replays(root).at(0).problem, testing::HasSubstr("update the game"));
}

TEST_F(BadReplay, WhatIsNotAReplayIsRefusedInOneLine) {
    EXPECT_THAT(refusal_of(root / "absent"), testing::HasSubstr("absent can't be opened: No such file"));
    EXPECT_THAT(refusal_of(root), testing::EndsWith("is not a regular file"));
    EXPECT_THAT(refusal_of(write("a\nb", "<map>")), testing::EndsWith("a\uFFFDb is not a Kickabout replay"));
}

TEST_F(BadReplay, AnyChangedByteIsNoticed) {
    for (std::size_t place = 0; place < whole.size(); place += 7) {
        std::string bytes = whole;
        bytes[place] ^= 1 << place % 8;
        ASSERT_NE(refusal_of(write("x.replay", bytes)), "") << place;
    }
}

TEST_F(BadReplay, ForgedContentsAreRefusedOrGiveWorldsInRange) {
    Random random{1};
    int accepted = 0, refused = 0;
    for (int round = 0; round < 300; ++round) {
        Bytes& body = records[random.between(0, std::ssize(records) - 1)].body;
        std::uint8_t& byte = body[random.between(0, std::ssize(body) - 1)];
        const std::uint8_t original = std::exchange(byte, random.between(0, random.chance(50) ? 255 : 7));
        const std::filesystem::path file = rebuilt();
        byte = original;
        ASSERT_EQ(list_replays(root).size(), 1U);
        if (!refusal_of(file).empty()) {
            ++refused;
            continue;
        }
        ++accepted;
        Replay replay(file);
        const std::vector<FieldRange> ranges = field_ranges(replay.stage());
        for (int index = 239; index < replay.frames() + 239; index += 240) {
            const Replay::Frame frame = replay.frame(index);
            ASSERT_EQ(std::ssize(frame.roster.seats), replay.stage().seats);
            FieldValues values;
            flatten(frame.world, replay.stage(), values);
            ASSERT_TRUE(std::ranges::equal(values, ranges, [](std::int64_t value, const FieldRange& range) {
                return value >= range.min && value <= range.max;
            })) << round;
        }
    }
    EXPECT_GT(accepted, 20);
    EXPECT_GT(refused, 20);
}

TEST_F(BadReplay, ItsArtCannotChooseAPlaceOnTheDisk) {
    const std::filesystem::path source = write("source", "planted");
    const std::filesystem::path target = outside / "target";
    records.push_back(
        {replay::RecordKind::art, replay::write_art(replay::load_art(
                                      {{target, source}, {"/0/../.." / target.relative_path(), source}}))});
    EXPECT_EQ(Replay(rebuilt()).frames(), 500);
    EXPECT_FALSE(std::filesystem::exists(target));
}

TEST_F(BadReplay, OnePastTheLimitsIsRefused) {
    const Record segment = *std::ranges::find(records, replay::RecordKind::segment, &Record::kind);
    records.insert(records.end(), replay::max_frames / replay::frames_per_segment, segment);
    EXPECT_THAT(refusal_of(rebuilt()), testing::EndsWith("is over the limit of 2 hours"));

    replay::RecordBudget budget;
    EXPECT_THROW(budget.spend(replay::RecordKind::segment, replay::max_play_record_bytes + 1), replay::Fault);
    budget.spend(replay::RecordKind::art, replay::max_art_bytes);
    EXPECT_THROW(budget.spend(replay::RecordKind::art, 1), replay::Fault);
}

TEST_F(BadReplay, RecordsColumnsAndRulesFromALaterReleaseAreSkipped) {
    records.insert(records.begin() + 1, {static_cast<replay::RecordKind>(200), {1, 2, 3}});
    rename(replay::RecordKind::setup, "seat0.x", "seat0.z");
    rename(replay::RecordKind::setup, "player.width", "player.girth");
    Replay replay(rebuilt()), original(first_sample);
    EXPECT_EQ(replay.frame(100).world.players()[0].position.x, 0);
    EXPECT_EQ(replay.frame(100).world.balls()[0], original.frame(100).world.balls()[0]);
    EXPECT_EQ(replay.stage().rules.player.height, original.stage().rules.player.height);
}

}  // namespace kickabout
