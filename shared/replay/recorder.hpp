#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <span>

#include "shared/content/catalogue.hpp"
#include "shared/replay/folder_cap.hpp"
#include "shared/replay/output.hpp"
#include "shared/replay/title.hpp"
#include "shared/system/worker.hpp"

namespace kickabout {

// What several recorders may have in common. Those that share a cap must share a queue.
struct RecorderSharing {
    std::shared_ptr<Worker> queue = std::make_shared<Worker>(64 << 20);
    std::shared_ptr<FolderCap> cap;
    std::shared_ptr<const KeptFiles> kept_files =
        std::make_shared<const KeptFiles>();  // These are read in place of the files on the disk.
};

// Gives a new name for a replay's file, from the date, the time and the map. Any thread may call it.
std::string name_for_a_replay(const std::string& map);

// Writes what is seen on one stage to a replay file. Never blocks its caller on the disk or on compression.
class Recorder {
public:
    // A longer gap between two worlds is shortened to this.
    static constexpr int max_gap_ticks = 30 * ticks_per_second;

    // The file appears in `folder` with its first few seconds of play: a countdown that leads to nothing
    // leaves no file. If it is given the `name` of a recording that was cut short, it goes on with that.
    // `catalogue` is only read during calls, and not by the destructor.
    Recorder(const std::filesystem::path& folder, const std::string& map, const Stage& stage,
             std::shared_ptr<const Catalogue> catalogue, RecorderSharing sharing = {},
             const std::string& name = "");
    Recorder(const Recorder&) = delete;
    // Finishes the file, and waits for that only if nothing else holds the queue.
    ~Recorder();

    // Worlds come in rising tick order, with gaps when snapshots were lost or the link was down. Any other
    // is ignored. `events` are those since the last call.
    void add(const World& world, const Roster& roster, std::span<const Event> events);

    // Gives an empty string unless writing has failed, in which case the file plays up to there.
    std::string problem() const { return output_->problem(); }
    const std::filesystem::path& file() const { return output_->file(); }

private:
    void fill_gap_before(const World& next);
    void add_frame(const World& world);
    void change_roster(const Roster& roster);
    void need_character(std::string_view kind, const std::string& id);
    void collect_art();
    void send_segment();
    void send(const std::shared_ptr<replay::Output::Batch>& batch);

    std::shared_ptr<const Catalogue> catalogue_;
    std::shared_ptr<Worker> queue_;
    std::string map_;
    Stage stage_;
    replay::Caption caption_;
    std::shared_ptr<replay::Output> output_;
    std::shared_ptr<const replay::Setup> setup_;  // This is null until the first world comes.
    replay::Title title_;
    replay::Output::Batch batch_;
    std::vector<std::shared_ptr<replay::Output::Batch>> held_;  // These wait for the countdown to end.
    bool past_countdown_ = false;
    std::set<std::string> characters_;
    ContentFiles::Mirror needed_art_;  // This art is not yet in a batch.
    World last_;
    Roster given_roster_, roster_;  // `roster_` has exactly the stage's seats.
    bool roster_changed_ = false;
};

}  // namespace kickabout
