#include "server/api/metrics.hpp"

#include <gmock/gmock.h>

#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class ServerMetrics : public ContentFolder {
protected:
    Store store{root / "kickabout.db"};
    StoreWriter results{store};
    Metrics metrics{results};
};

TEST_F(ServerMetrics, NoticesAStalledTickLoop) {
    metrics.record_tick(1ms, Time{});
    EXPECT_TRUE(metrics.is_ticking(Time{} + 1s));
    EXPECT_FALSE(metrics.is_ticking(Time{} + 4s));
}

TEST_F(ServerMetrics, HoldsNumbersAndNoNames) {
    metrics.record_tick(20ms, Time{});
    const std::string text =
        metrics.text({.rooms = {{.name = "Ann's", .mode = Mode::castle, .players = {"Ann"}}},
                      .counters = {.late_inputs = 7}},
                     true);
    EXPECT_THAT(text, HasSubstr("kickabout_tick_duration_seconds_count 1\n"));
    EXPECT_THAT(text, HasSubstr("kickabout_late_inputs_total 7\n"));
    EXPECT_THAT(text, HasSubstr("kickabout_rooms{mode=\"castle\"} 1\n"));
    EXPECT_THAT(text, testing::Not(HasSubstr("Ann")));
}

}  // namespace
}  // namespace kickabout
