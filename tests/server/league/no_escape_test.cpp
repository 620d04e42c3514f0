#include "shared/system/program.hpp"
#include "tests/server/league/league_night.hpp"

namespace kickabout {
namespace {

// One side is a goal behind, and tries whatever it can. The other stands still and agrees to nothing, but it
// does end a pause once it may. The seed chooses the kind of room, the losers' rights and all that they do.
class NoEscape : public LeagueNight, public testing::WithParamInterface<int> {
protected:
    NoEscape() : LeagueNight({.idle_seconds = 10, .seed = static_cast<std::uint32_t>(GetParam())}) {}

    void kick_off() {
        enum { owned, quick_match, tie };
        const int kind = GetParam() % 3, size = random_.between(1, 2);
        for (int index = 1; index <= size; ++index) {
            losers.push_back(fmt::format("Loser{}", index));
            winners.push_back(fmt::format("Winner{}", index));
        }
        if (kind == tie || random_.between(0, 2) > 0) run_as_admin("grant " + key_to_text(key_of("Loser1")));
        RoomRequest request = den(size);
        request.limits.seconds = 40;
        if (kind == quick_match) request.room.clear();
        for (int index = 0; index < size; ++index) {
            for (const std::string& name : {losers[index], winners[index]})
                people[name] = &arrive(name, kind == tie ? RoomRequest{} : request);
        }
        if (kind == tie) begin_a_cup(size);
        room_ = room_of(*people["Winner1"]);
        score_for(*people["Winner1"]);
        people["Friend"] = &arrive("Friend");
        people["Friend"]->session.change_room({.room = room_}, SeatChoice::watch);
    }

    void play_on() {
        for (const std::string& name : winners) {
            if (state_of(*people[name]).paused && state_of(*people[name]).pause_left == 0)
                people[name]->type("/resume");
        }
        try_something(one_of(random_.between(0, 3) == 0 ? std::vector<std::string>{"Friend"} : losers));
        net.run(0.3);
        run_league_commands();
    }

    std::optional<MatchResult> result() const {
        const auto found = std::ranges::find(results, room_, &MatchResult::room);
        return found == results.end() ? std::nullopt : std::optional(*found);
    }

    std::vector<std::string> losers, winners, tried;
    std::map<std::string, TestClient*> people;

private:
    // The first to sign up has the bye.
    void begin_a_cup(int size) {
        run_as_admin(fmt::format("cup-open Shield time=40 size={}", size));
        type(arrive("Bye"), "/enter");
        for (const auto& [name, client] : people)
            type(*client, "/enter " + name.substr(0, name.size() - 1) + "1");
        admin("cup-start");
        net.run(1);
    }

    std::string one_of(const std::vector<std::string>& choices) {
        return choices[random_.between(0, static_cast<int>(choices.size()) - 1)];
    }

    // Any command at all, so that a new one is tried without being named here.
    std::string some_command() {
        Command command = all_commands()[random_.between(0, static_cast<int>(all_commands().size()) - 1)];
        const std::vector<std::string> anyone{"Winner1", "Winner1", "Winner2", "Loser1", "Loser2", "Friend"};
        const std::map<std::string, std::vector<std::string>> likely{
            {"player", anyone},       {"entrant", anyone},
            {"winner", anyone},       {"side", {"left", "right", "watch", "play"}},
            {"state", {"on", "off"}}, {"map", {"rooftop", "castle-1"}},
            {"rules", {"party"}},     {"tie", {"1", "2", "3"}}};
        std::string line = about(command).name;
        for (const Field& parameter : fields_of(command)) {
            if (parameter.is_required)
                line += " " + (likely.contains(parameter.name) ? one_of(likely.at(parameter.name)) : "1");
        }
        return line;
    }

    void try_something(const std::string& name) {
        Session& session = people[name]->session;
        // Giving up their seat soon ends the match, so it is rare.
        const int what = random_.between(0, 99);
        const std::string line = some_command();
        tried.push_back(fmt::format("{}: {}", name, what < 20 ? std::to_string(what) : line));
        if (session.ended()) {
            people[name] = &arrive(name, {.room = room_});
        } else if (what == 0) {
            session.leave();
        } else if (what == 1) {
            session.change_room({.mode = Mode::castle});
        } else if (what == 2) {
            session.redial(net.now);
        } else if (what < 5) {
            session.change_players(std::vector<Profile>(random_.between(1, 2), {name}));
        } else if (what < 8) {
            session.ask(ChooseSeat{static_cast<SeatChoice>(random_.between(0, 3))});
        } else if (what < 10) {
            session.change_room({.room = room_});
        } else if (what < 20) {
            session.ask(VoteKick{id_of(*people[one_of(winners)])});
        } else {
            try {
                session.run(parse_command(line, true).command);
            } catch (const UsageError& error) {
                tried.back() += fmt::format(" ({})", error.what());
            }
        }
    }

    Random random_{static_cast<std::uint32_t>(GetParam())};
    std::string room_;
};

TEST_P(NoEscape, TheSideThatIsBehindLosesWhateverItDoes) {
    // Everyone has finished a match before, or an early forfeit would be unrated.
    MatchResult earlier;
    for (const char* name : {"Loser1", "Loser2"}) earlier.entries.push_back({name, key_of(name)});
    store.add_result(earlier, {});
    kick_off();
    for (int turn = 0; turn < 800 && !result(); ++turn) play_on();

    SCOPED_TRACE(fmt::format("after {}", fmt::join(tried, "; ")));
    const std::optional<MatchResult> outcome = result();
    if (!outcome) FAIL() << "the match has no result";
    store.add_result(*outcome, {});
    const auto record_of = [&](const std::string& name) {
        const std::vector<StoredRating> history = store.ratings.history_of(key_to_text(key_of(name)));
        return history.empty() ? "unrated" : fmt::format("won {} of {}", history[0].won, history[0].played);
    };
    for (const std::string& name : losers) EXPECT_EQ(record_of(name), "won 0 of 1") << name;
    for (const std::string& name : winners) EXPECT_EQ(record_of(name), "won 1 of 1") << name;
    if (const auto cup = outcome->cup) {
        const Tie& tie = cup->bracket.ties[1];
        EXPECT_EQ(cup->bracket.name_of(tie.sides.at(tie.result.winner)), "Winner1");
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, NoEscape, testing::Range(0, 24));

}  // namespace
}  // namespace kickabout
