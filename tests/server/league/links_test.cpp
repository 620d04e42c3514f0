#include "shared/net/keys.hpp"
#include "shared/net/room_link.hpp"
#include "tests/server/league/club_night.hpp"

namespace kickabout {
namespace {

class ALink : public ClubNight {
protected:
    // As a game with somebody at it does.
    TestClient& opens(const std::string& name, const RoomRequest& request, const std::string& invite = {}) {
        SessionSettings settings = player(name, request);
        take_invite(invite, settings.join.request, settings.password);
        settings.identity = keys_of(name);
        settings.asks_before_leaving = settings.waits_to_be_let_in = true;
        TestClient& client = net.join_with(settings);
        client.keys = Input{};
        net.run(0.5);
        return client;
    }

    static std::string invite_from(const TestClient& client) {
        return invite_for(room_of(client), client.replica().room().invite,
                          client.session.welcome().value_or(Welcome{}).invite);
    }

    // Returns its invite.
    std::string ann_makes_a_den_and_goes() {
        RoomRequest request = den(3, true);
        request.password = "sesame";
        TestClient& ann = arrive("Ann", request);
        type(ann, "/name-team left Owls");
        const std::string invite = invite_from(ann);
        ann.session.leave();
        net.run(1);
        EXPECT_THAT(net.lobby.rooms(), testing::IsEmpty());
        return invite;
    }

    void closes_the_tab(TestClient& client) {
        client.frozen = true;
        net.run(2);
    }
};

TEST(ARoomsLink, SaysOnlyWhatIsUnusualAndKeepsItsTokensAfterTheHash) {
    EXPECT_EQ(link_tail_for({.mode = Mode::football, .team_size = 1, .room = "football-1", .map = "stadium"},
                            false),
              "?room=football-1");
    EXPECT_EQ(
        link_tail_for({.team_size = 2, .room = "football-3", .map = "rooftop", .bots = std::nullopt}, true),
        "?room=football-3&map=rooftop&team-size=2&bots=off&team=watch");
    EXPECT_EQ(link_tail_for({.team_size = 2, .room = "Our den"}, false), "?room=Our%20den#invite=1");
    EXPECT_EQ(link_tail_for({.room = "Den", .password = "sesame", .invite = "ab"}, false, "cd"),
              "?room=Den#invite=ab.cd");
}

TEST_F(ALink, ToAnEmptiedRoomFindsItsSettingsItsPasswordAndItsOwner) {
    const std::string invite = ann_makes_a_den_and_goes();
    EXPECT_THAT(invite, testing::Not(testing::HasSubstr("sesame")));
    net.now += std::chrono::minutes(59);
    EXPECT_THAT(opens("Sam", {.room = "Den"}).failure(), testing::HasSubstr("needs a password"));
    TestClient& bob = opens("Bob", {.room = "den"}, invite);
    EXPECT_EQ(bob.replica().stage().seats, 6);
    EXPECT_EQ(state_of(bob).name_of(Team::left), "Owls");
    EXPECT_TRUE(state_of(bob).ready_check);
    EXPECT_FALSE(bob.session.runs_the_room());
    EXPECT_TRUE(opens("Ann", {.room = "Den"}).session.runs_the_room());
}

TEST_F(ALink, SaysThatItsRoomIsOverAfterAnHourThoughATypedNameOpensOne) {
    const std::string invite = ann_makes_a_den_and_goes();
    net.now += std::chrono::minutes(61);
    EXPECT_EQ(opens("Bob", {.room = "Den"}, invite).failure(), "the room 'Den' has closed");
    EXPECT_EQ(opens("Bob", {.room = "Nook"}, "1").failure(), "the room 'Nook' has closed");
    EXPECT_EQ(opens("Bob", {.room = "Cup: Ann v Cy"}).failure(), "that cup tie is over");
    EXPECT_TRUE(opens("Bob", {.room = "Den"}).session.runs_the_room());
}

TEST_F(ALink, EndsWhenItsPasswordChanges) {
    const std::string invite = ann_makes_a_den_and_goes();
    RoomRequest again = den();
    again.password = "barley";
    EXPECT_EQ(arrive("Ann", again).replica().stage().seats, 2);
    TestClient& bob = opens("Bob", {.room = "Den"}, invite);
    EXPECT_THAT(bob.failure(), testing::HasSubstr("has changed"));
    EXPECT_EQ(bob.session.failure().cause, Failure::Cause::password);
}

TEST_F(ALink, StandsForTheServersPasswordToo) {
    TestClient& ann = arrive("Ann");
    net.lobby.configure({.password = "sesame"});
    net.run(0.5);
    const std::string invite = invite_from(ann);
    EXPECT_EQ(opens("Bob", {.room = room_of(ann)}, invite).failure(), "");
    net.lobby.configure({.password = "barley"});
    const TestClient& cy = opens("Cy", {.room = room_of(ann)}, invite);
    EXPECT_EQ(cy.session.failure().cause, Failure::Cause::password);
    EXPECT_EQ(cy.failure(), "the server's password has changed since that link was made");
}

TEST_F(ALink, ThatHasEndedStillLeadsBackToAHeldSeat) {
    TestClient& first_tab = arrive("Ann", football_without_bots);
    net.lobby.configure({.password = "sesame"});
    net.run(0.5);
    const std::string invite = invite_from(first_tab);
    closes_the_tab(first_tab);
    net.lobby.configure({.password = "barley"});
    EXPECT_EQ(side_of(opens("Ann", {.room = room_of(first_tab)}, invite)), Team::left);
}

TEST_F(ALink, OpenedTwiceAndThenReloadedFindsTheSeat) {
    ASSERT_TRUE(reaches(Phase::play, (arrive("Ann", den()), arrive("Bob", den()))));
    TestClient &seated = net.clients.back(), &second_tab = opens("Bob", {.room = "Den"});
    ASSERT_EQ(side_of(second_tab), std::nullopt);
    closes_the_tab(seated);
    closes_the_tab(second_tab);
    EXPECT_EQ(side_of(opens("Bob", {.room = "Den"})), Team::right);
}

TEST_F(ALink, IsSentFromAnotherTabWithoutLosingTheRoomToTheFriend) {
    TestClient &ann = arrive("Ann", den(2, true)), &bob = arrive("Bob", den());
    closes_the_tab(ann);
    net.run(90);
    EXPECT_FALSE(bob.session.runs_the_room());
    TestClient& back = opens("Ann", {.room = "Den"});
    EXPECT_TRUE(back.session.runs_the_room());
    back.session.leave();
    net.run(1);
    EXPECT_TRUE(bob.session.runs_the_room());
}

TEST_F(ALink, LetsItsGuestStepOutAndComeBackByTheRoomsName) {
    TestClient& bob = opens("Bob", {.room = "Den"}, ann_makes_a_den_and_goes());
    for (const std::string room : {"clubhouse-1", "Den", "clubhouse-1"}) {
        bob.session.change_room({.room = room});
        net.run(0.5);
        EXPECT_EQ(room_of(bob), room);
    }
    net.now += std::chrono::minutes(61);
    net.run(5);
    bob.session.change_room({.room = "Den"});
    net.run(0.5);
    EXPECT_TRUE(bob.session.runs_the_room());
}

TEST_F(ALink, ToARoomThatHasClosedDoesNotAskForTheMatchToBeGivenUp) {
    TestClient& first_tab = arrive("Ann", football_without_bots);
    ASSERT_TRUE(reaches(Phase::play, arrive("Bob", football_without_bots)));
    closes_the_tab(first_tab);
    const TestClient& ann = opens("Ann", {.room = "Nook"}, "1");
    EXPECT_EQ(ann.consent_prompts, 0);
    EXPECT_EQ(side_of(ann), Team::left);
}

TEST_F(ALink, GivesUpNoSeatInAMatchUntilThePlayerAgrees) {
    TestClient& first_tab = arrive("Ann", football_without_bots);
    ASSERT_TRUE(reaches(Phase::play, arrive("Bob", football_without_bots)));
    closes_the_tab(first_tab);
    TestClient& ann = opens("Ann", {.room = "Friday"});
    EXPECT_EQ(ann.consent_prompts, 1);
    EXPECT_EQ(side_of(ann), Team::left);
    EXPECT_TRUE(state_of(ann).rated);
    ann.session.change_room({.mode = Mode::castle});
    net.run(0.5);
    EXPECT_EQ(ann.consent_prompts, 2);
    EXPECT_THAT(results, testing::IsEmpty());
    ann.session.change_room({.room = "Friday"}, SeatChoice::play, true);
    net.run(0.5);
    EXPECT_EQ(room_of(ann), "Friday");
    EXPECT_EQ(results.at(0).forfeited_by, Team::left);
}

TEST_F(ALink, PutsSomeoneWhoComesBackOnTheSideThatTheyHad) {
    TestClient &ann = arrive("Ann", den(2, true)), &bob = arrive("Bob", den());
    type(bob, "/left");
    bob.session.leave();
    net.run(0.5);
    EXPECT_EQ(side_of(arrive("Bob", {.room = "Den"})), side_of(ann));
}

TEST_F(ALink, BeingShownHoldsTheKickOff) {
    TestClient& ann = arrive("Ann", den());
    ann.session.ask(Inviting{true});
    TestClient& bob = arrive("Bob", den());
    bob.session.ask(Inviting{false});
    net.run(30);
    EXPECT_EQ(world_of(bob).phase, Phase::warmup);
    ann.session.ask(Inviting{false});
    EXPECT_TRUE(reaches(Phase::countdown, bob, 1));
}

TEST_F(ALink, ToAPrivateServerAsksItsModeratorsAndWaits) {
    net.lobby.configure({.members_only = true});
    net.lobby.league().set_access_list({{{key_of("Mo"), "Mo", true}, {key_of("Bob")}}});
    TestClient &mo = arrive("Mo"), &bob = arrive("Bob"), &sam = opens("Sam", {});
    net.run(200);
    EXPECT_TRUE(sam.session.is_waiting_to_be_let_in());
    EXPECT_THAT(mo.chat_texts(), testing::ElementsAre(testing::HasSubstr("“Sam” asks to join")));
    for (TestClient* client : {&mo, &bob}) client->session.ask(ListModeration{});
    net.run(0.5);
    EXPECT_EQ(mo.moderation.applicants.at(0).id, key_to_text(key_of("Sam")));
    EXPECT_EQ(bob.moderation, ModerationListing{});
    net.lobby.league().set_access_list({{{key_of("Sam")}}});
    net.run(4);
    EXPECT_EQ(room_of(sam), "clubhouse-1");
    EXPECT_THAT(net.lobby.status().applicants, testing::IsEmpty());
}

using AModerator = ALink;

TEST_F(AModerator, SeesTheBansAndMutesInForceAndCanBanSomeoneWhoHasJustLeft) {
    std::vector<Request> passed;
    note_league_commands_in(passed);
    net.lobby.league().set_access_list(
        {{{key_of("Mo"), "Mo", true}},
         {{key_of("Cy"), "spam", net.wall_time() + std::chrono::hours(1), "Cy"}}});
    net.lobby.league().set_bans({{.key = key_of("Di"), .reason = "rude", .number = 7, .name = "Di"},
                                 {.key = key_of("Ed"), .until = net.wall_time(), .number = 8}});
    TestClient &mo = arrive("Mo"), &bob = arrive("Bob");
    const PersonId id = id_of(bob);
    bob.session.leave();
    mo.session.ask(ListModeration{});
    net.run(0.5);
    EXPECT_THAT(mo.moderation.bans, testing::ElementsAre(testing::FieldsAre("7", "Di", "rude", 0)));
    EXPECT_THAT(mo.moderation.mutes,
                testing::ElementsAre(testing::FieldsAre(key_to_text(key_of("Cy")), "Cy", "spam", 60)));
    type(mo, fmt::format("/ban {} 1d", id));
    EXPECT_EQ(player_in(passed.at(0).call.command)->text, key_to_text(key_of("Bob")));
}

using ADrainingServer = ALink;

TEST_F(ADrainingServer, TellsItsRoomsThatNoMatchFollows) {
    const TestClient& ann = arrive("Ann", football_without_bots);
    ASSERT_TRUE(reaches(Phase::play, arrive("Bob", football_without_bots)));
    EXPECT_FALSE(state_of(ann).closing);
    net.lobby.drain();
    net.run(0.5);
    EXPECT_TRUE(state_of(ann).closing);
}

using ADroppedLink = ALink;

TEST_F(ADroppedLink, LosesNoChatAndRepeatsNone) {
    TestClient &ann = arrive("Ann"), &bob = arrive("Bob");
    ann.type("arrives");
    net.tick();
    net.tick();
    ann.set_faults({.loss_percent = 100});
    type(ann, "before it shows");
    net.run(4);
    type(ann, "while reconnecting");
    ann.set_faults({});
    net.run(8);
    EXPECT_THAT(bob.chat_texts(), testing::ElementsAre("arrives", "before it shows", "while reconnecting"));
}

}  // namespace
}  // namespace kickabout
