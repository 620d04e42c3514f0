#include "shared/system/worker.hpp"

#include <gtest/gtest.h>

#include <latch>

namespace kickabout {
namespace {

TEST(Worker, RefusesJobsRatherThanWaitOrGrow) {
    std::latch started(1), released(1);
    int done = 0;
    {
        Worker worker(2);
        worker.try_add([&] {
            started.count_down();
            released.wait();
        });
        started.wait();
        EXPECT_TRUE(worker.try_add([&] { ++done; }));
        EXPECT_FALSE(worker.try_add([&] { ++done; }));
        released.count_down();
    }
    EXPECT_EQ(done, 1);
}

}  // namespace
}  // namespace kickabout
