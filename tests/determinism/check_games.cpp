// Usage: check-games FILE...

#include <fstream>

#include "tests/determinism/pinned_game.hpp"

int main(int argc, char** argv) try {
    using namespace kickabout;
    bool all_match = argc > 1;
    for (const char* file : std::span(argv + 1, argc - 1)) {
        std::ifstream stream(file);
        PinnedGame game;
        GameText<std::istream>(stream).transfer(game);
        const std::int64_t found = game.play();
        std::cout << file << ": " << found << (found == game.hash ? "" : " is not the pinned hash") << '\n';
        all_match &= found == game.hash;
    }
    if (!all_match)
        std::cout << "If step was meant to change, raise protocol_version and run record-games.\n";
    return all_match ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
