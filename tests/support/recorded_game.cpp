#include "tests/support/recorded_game.hpp"

#include "shared/replay/recorder.hpp"

namespace kickabout {

std::shared_ptr<const Catalogue> share_shipped() {
    return {std::shared_ptr<void>(), &shipped()};
}

RecordedGame::RecordedGame(const StageChoice& choice, int max_ticks)
    : map(shipped().map_for(choice)), stage(shipped().stage_for(choice)) {
    constexpr std::array names{"Ann", "Bob", "Cy", "Di"};
    const std::vector<std::string> characters = shipped().character_ids(info_of(stage.mode).character_kind);
    World world = new_world(stage, 1000, 1);
    Roster roster;
    std::vector<std::unique_ptr<Bot>> bots;
    for (int seat = 0; seat < stage.seats; ++seat) {
        add_player(world, stage, seat);
        roster.seats.push_back({{names[seat % names.size()], characters[seat % characters.size()]}});
        bots.push_back(make_bot(stage, seat, Skill::normal, seat + 1));
    }
    while (std::ssize(frames) < max_ticks && world.phase != Phase::over) {
        Inputs inputs{};
        for (int seat = 0; seat < stage.seats; ++seat) inputs[seat] = bots[seat]->think(world);
        const Events events = step(world, inputs, stage);
        frames.push_back({world, roster, {events.begin(), events.end()}});
    }
}

std::filesystem::path RecordedGame::save(const std::filesystem::path& folder,
                                         const std::function<bool(int)>& keep) const {
    Recorder recorder(folder, map, stage, share_shipped());
    for (int index = 0; index < std::ssize(frames); ++index) {
        if (!keep || keep(index))
            recorder.add(frames[index].world, frames[index].roster, frames[index].events);
    }
    return recorder.file();
}

double play_kb_per_minute(const std::filesystem::path& file) {
    std::uintmax_t bytes = std::filesystem::file_size(file);
    replay::RecordReader records(file);
    while (const std::optional<replay::RecordHead> head = records.next()) {
        if (head->kind == replay::RecordKind::art_index) bytes -= head->packed_size;
    }
    return bytes / 1000.0 / (Replay(file).frames() / 60.0 / ticks_per_second);
}

}  // namespace kickabout
