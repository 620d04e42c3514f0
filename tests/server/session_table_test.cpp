#include "server/lobby/session_table.hpp"

#include <gtest/gtest.h>

namespace kickabout {

TEST(SessionTable, ASeatOutlastsItsLinkAndIsResumedOnAnother) {
    SessionTable table(1);
    PlayerSession& ann = table.greet(3);
    EXPECT_TRUE(table.empty());
    table.link(ann, ann);
    EXPECT_EQ(ann.state, SessionState::downloading);
    table.join(ann, 9);
    table.lose_link(ann);
    EXPECT_EQ(ann.state, SessionState::held);
    EXPECT_EQ(table.on_link(3), nullptr);

    PlayerSession& login = table.greet(5);
    table.link(ann, login);
    EXPECT_EQ(login.state, SessionState::gone);
    EXPECT_EQ(ann.state, SessionState::resuming);
    EXPECT_EQ(table.on_link(5), &ann);
    EXPECT_EQ(table.find(1), &ann);
    EXPECT_EQ(ann.room, 9U);
}

TEST(SessionTable, WithNoSeatToKeepALostLinkIsTheEnd) {
    SessionTable table(1);
    PlayerSession& ann = table.greet(0);
    table.link(ann, ann);
    table.lose_link(ann);
    table.sweep();
    EXPECT_EQ(table.begin(), table.end());
}

TEST(SessionTable, RefusesAChangeThatTheStateDoesNotAllow) {
    SessionTable table(1);
    PlayerSession& ann = table.greet(0);
    EXPECT_THROW(table.join(ann, 9), std::logic_error);
    EXPECT_THROW(table.lose_room(ann), std::logic_error);
    table.end(ann);
    EXPECT_THROW(table.link(ann, ann), std::logic_error);
}

}  // namespace kickabout
