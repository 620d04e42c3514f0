#pragma once

#include <memory>

#include "client/session/link_stats.hpp"
#include "shared/protocol/world_codec.hpp"

namespace kickabout {

// Works out the server's worlds from one epoch's snapshots.
class SnapshotReader {
public:
    struct Confirmed {
        std::shared_ptr<const World> world;
        std::uint64_t hash = 0;
    };
    // The steps that were lately taken, by the world that they began from. The clients of one thread may
    // share it, so that those in one room take each step once between them.
    struct Shortcut {
        std::uint64_t from = 0;
        Confirmed to;
    };
    using Shortcuts = std::array<Shortcut, 256>;

    SnapshotReader(const Stage& stage, LinkStats& stats, Shortcuts* shortcuts = nullptr)
        : stage_(stage), stats_(stats), shortcuts_(shortcuts), codec_(stage) {}

    // `tick` must be later than that of `newest`. Returns false, and leaves `newest` as it is, if the
    // snapshot doesn't lead to that tick.
    [[nodiscard]] bool read(const Snapshot& snapshot, Tick tick);
    const std::shared_ptr<const World>& newest() const { return newest_.world; }
    // An honest snapshot is never further past this tick than the steps that one snapshot can hold. That
    // bounds the work in a flood of them.
    void note_acknowledged(Tick tick) { acknowledged_ = tick; }

    void ask_for_whole_worlds() { wants_whole_worlds_ = true; }
    bool wants_whole_worlds() const { return wants_whole_worlds_; }

private:
    bool read_whole(const Snapshot& snapshot, Tick tick);
    bool read_steps(const Snapshot& snapshot, Tick tick);
    Confirmed take_steps(const Snapshot& snapshot, Tick tick) const;

    const Stage& stage_;
    LinkStats& stats_;
    Shortcuts* shortcuts_;
    Confirmed newest_;
    std::optional<Tick> acknowledged_;
    bool wants_whole_worlds_ = false;
    WorldCodec codec_;
};

}  // namespace kickabout
