#include "shared/system/log.hpp"

#include <gmock/gmock.h>

namespace kickabout {
namespace {

using testing::HasSubstr;

[[noreturn]] void flood_the_log_and_exit() {
    log_in_background();
    for (int line = 1; line <= 5000; ++line) log_info("line " + std::to_string(line));
    log_warning("still heard");
    std::exit(0);
}

TEST(BackgroundLogDeathTest, CutsOffAFloodButNotTheWarnings) {
    EXPECT_EXIT(flood_the_log_and_exit(), testing::ExitedWithCode(0),
                testing::AllOf(HasSubstr("line 2000\n"), testing::Not(HasSubstr("line 2001\n")),
                               HasSubstr("too much to log"), HasSubstr("still heard")));
}

}  // namespace
}  // namespace kickabout
