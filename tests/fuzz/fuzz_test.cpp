#include <gtest/gtest.h>

#include "tests/fuzz/files.hpp"
#include "tests/fuzz/target.hpp"

namespace kickabout::fuzz {

class Fuzzed : public testing::TestWithParam<const Target*> {};

// A seed that is turned away at the door would leave its fuzzer testing only the door.
TEST_P(Fuzzed, SeedsReachRealUseAndKeptCasesAreSurvived) {
    const Target& target = *GetParam();
    const std::vector<Bytes> seeds = target.seeds();
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        // No target waits for a datagram, and a busy kernel may deliver one late.
        bool reached = false;
        for (int tries = 0; tries < 100 && !reached; ++tries) reached = target.run(seeds[index]);
        EXPECT_TRUE(reached) << "seed " << index + 1;
    }
    EXPECT_FALSE(target.run({}));
    for (const Bytes& input : kept_cases(target.name)) EXPECT_NO_THROW(target.run(input));
}

void PrintTo(const Target* target, std::ostream* out) {
    *out << target->name;
}

INSTANTIATE_TEST_SUITE_P(Each, Fuzzed, testing::ValuesIn(targets));

}  // namespace kickabout::fuzz
