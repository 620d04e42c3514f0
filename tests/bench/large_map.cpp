#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "shared/system/files.hpp"
#include "shared/system/folders.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {
namespace {

// A square castle level, a floor every eighth row, saved as Tiled saves one by default.
std::filesystem::path write_level(int side) {
    std::string cells;
    for (int cell = 0; cell < side * side; ++cell) cells += cell / side % 8 == 7 ? "1," : "0,";
    cells.pop_back();
    std::filesystem::path folder = data_folder() / fmt::format("../../bench-map-{}", side);
    write_whole_file(folder / "large.tmx", fmt::format(R"(
        <map orientation="orthogonal" width="{0}" height="{0}" tilewidth="64" tileheight="64">
        <properties><property name="mode" value="castle"/></properties>
        <tileset firstgid="1" tilewidth="64" tileheight="64"><tile id="0"/></tileset>
        <layer name="collisions" width="{0}" height="{0}"><data encoding="csv">{1}</data></layer>
        <objectgroup><object type="spawn" x="{2}" y="448"/><object type="finish" width="9" height="9"/></objectgroup>
        </map>)",
                                                       side, cells, side * 32));
    return folder;
}

// With all the shipped content too, as a server does at start.
void load_square_map(benchmark::State& state) {
    const std::filesystem::path folder = write_level(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(
            Catalogue::shipped_and(folder).stage_for({.mode = Mode::castle, .map = "large"}));
    }
}
BENCHMARK(load_square_map)->ArgName("tiles")->Arg(1000)->Unit(benchmark::kMillisecond);

void step_castle_on_square_map(benchmark::State& state) {
    const Stage stage = Catalogue::shipped_and(write_level(static_cast<int>(state.range(0))))
                            .stage_for({.mode = Mode::castle, .map = "large"});
    World world = world_in_play(stage);
    Random random;
    std::vector<Inputs> recording(1024);
    Inputs keys{};
    for (Inputs& inputs : recording) {
        mash_keys(keys, stage, random);
        inputs = keys;
    }
    for ([[maybe_unused]] auto iteration : state) {
        // As a prediction, so that the race never ends.
        benchmark::DoNotOptimize(
            step(world, recording[world.tick % recording.size()], stage, Role::prediction));
    }
}
BENCHMARK(step_castle_on_square_map)->ArgName("tiles")->Arg(16)->Arg(1000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace kickabout
