// Usage: record-games tests/determinism/games. Has bots play each mode, and pins what happens.

#include <fstream>

#include "shared/protocol/basics.hpp"
#include "tests/determinism/ledger.hpp"
#include "tests/determinism/pinned_game.hpp"
#include "tests/support/stages.hpp"

int main(int argc, char** argv) try {
    using namespace kickabout;
    if (argc != 2) return 2;
    const std::filesystem::path folder = argv[1];
    std::map<std::string, PinnedGame> games;
    GameHashes hashes;
    for (const auto& [name, choice, seconds] : std::vector<std::tuple<std::string, StageChoice, int>>{
             {"football", {Mode::football, 2, "rooftop"}, 220},
             {"party-arcade", {Mode::football, 2, "arcade", "party"}, 40},
             {"party-glacier", {Mode::football, 2, "glacier", "party"}, 40},
             {"party-harbour", {Mode::football, 2, "harbour", "party"}, 40},
             {"clubhouse", {.mode = Mode::clubhouse}, 20},
             {"castle", {.mode = Mode::castle, .map = "castle-3"}, 40},
             {"ballpit", {.mode = Mode::ball_pit}, 20}}) {
        PinnedGame game{shipped().stage_for(choice), seconds * ticks_per_second};
        game.stage.seats = choice.mode == Mode::football ? 4 : 2;
        BotGame bots(game.stage, Skill::normal, Skill::hard, 1);
        Inputs before{};
        for (int tick = 0; tick < game.ticks; ++tick) {
            const Inputs inputs = bots.tick();
            for (int seat = 0; seat < game.stage.seats; ++seat) {
                if (inputs[seat] != before[seat]) game.changes.push_back({tick, seat, inputs[seat]});
            }
            before = inputs;
        }
        game.hash = game.play();
        hashes[name] = game.hash;
        games[name] = std::move(game);
    }
    // First, so that a refusal leaves the games as they were.
    Ledger(folder / "../ledger.txt").enter(protocol_version, hashes);
    for (auto& [name, game] : games) {
        std::ofstream stream(folder / (name + ".txt"));
        GameText<std::ostream>(stream).transfer(game);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
