#include "server/ops/league.hpp"

#include <fmt/format.h>

namespace kickabout {
namespace {

// A key or a token that is removed by itself may be meant to change, so they come back only with the
// database.
Store& kept_in(DataFolder& folder, Store& store) {
    store.database.reclaim_folder = [&folder, &store] {
        folder.reclaim();
        if (!store.database.loss().empty()) folder.put_back_files();
    };
    return store;
}

}  // namespace

League::League(DataFolder& held_folder, std::shared_ptr<const Catalogue> catalogue)
    : folder(held_folder),
      store(folder.path() / DataFolder::database_name),
      links{.replay_folder = folder.path() / "replays"},
      feed(store, catalogue),
      writer(kept_in(folder, store), {}, [this] { feed.read_table(); }) {
    writer.add_chore("marking the folder", [this] { folder.mark_league(); });
    writer.add_chore("checking the database", [this] { store.database.check(); });
    writer.add_chore("adopting old best times", [this, courses = std::move(catalogue)] {
        store.best_times.adopt_unversioned(*courses);
    });
}

void League::read_table() {
    writer.add_chore(StoreWriter::reading_the_table, [this] { feed.read_table(); });
}

std::string League::trouble() const {
    std::string loss = store.database.loss();
    const std::string cause = writer.trouble();
    if (cause.empty()) return loss;
    return fmt::format("{}{}{}; results waiting: {}", loss, loss.empty() ? "" : "; ", cause, writer.held());
}

}  // namespace kickabout
