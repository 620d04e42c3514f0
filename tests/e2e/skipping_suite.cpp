// For test_skips.py.

#include <gtest/gtest.h>

TEST(Kitchen, Bakes) {
    GTEST_SKIP() << "there is no oven";
}
