// Usage: record-games tests/determinism/games. Has bots play each mode, and pins what happens.

#include <fstream>

#include "shared/protocol/messages.hpp"
#include "tests/determinism/ledger.hpp"
#include "tests/determinism/pinned_game.hpp"
#include "tests/support/stages.hpp"

int main(int argc, char** argv) try {
    using namespace kickabout;
    if (argc != 2) return 2;
    const std::filesystem::path folder = argv[1];
    std::map<std::string, PinnedGame> games;
    GameHashes hashes;
    for (const auto& [choice, seconds] : {std::pair<StageChoice, int>{{Mode::football, 2, "rooftop"}, 220},
                                          {{.mode = Mode::clubhouse}, 20},
                                          {{.mode = Mode::castle, .map = "castle-3"}, 40},
                                          {{.mode = Mode::ball_pit}, 20}}) {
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
        const std::string name(info_of(choice.mode).name);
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
