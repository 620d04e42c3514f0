#include "server/service/league.hpp"

#include <fmt/format.h>

#include "server/admin/league_commands.hpp"
#include "shared/net/keys.hpp"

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

void LeagueFeed::read_all() {
    const AccessList access = access_list_in(store_);
    const std::optional<Cup> cup = store_.cups.latest();
    read_table();
    const std::lock_guard lock(mutex_);
    news_.emplace_back([access, cup](Lobby& lobby) {
        lobby.league().set_access_list(access);
        if (cup) lobby.league().restore_cup(*cup);
    });
    has_news_ = true;
}

bool LeagueFeed::try_read_all() try {
    read_all();
    return true;
} catch (const std::runtime_error&) {
    return false;
}

void LeagueFeed::read_table() {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<const Catalogue> catalogue = catalogue_;
    lock.unlock();
    LeagueUpdate update{{.season = store_.ratings.season()}};
    LeagueListing& boards = update.boards;
    for (const StoredRating& row : store_.ratings.table(boards.season, LeagueListing::max_rows))
        boards.table.push_back({to_plain_text(row.name, max_name_characters), row.rating.points(), row.played,
                                row.won, row.place});
    for (const BestTime& time : store_.best_times.records(*catalogue)) {
        if (boards.records.size() < LeagueListing::max_rows)
            boards.records.push_back({to_plain_text(title_of_course(time, *catalogue), max_id_characters),
                                      to_plain_text(time.name, max_name_characters), time.ticks});
    }
    // A correction can change anyone's rating, or take it away.
    const int corrections = store_.ratings.corrections();
    update.has_all_skills = corrections != corrections_;
    for (const StoredRating& row : store_.ratings.changed_since(update.has_all_skills ? 0 : last_match_)) {
        if (const std::optional<PublicKey> key = key_from_text(row.key))
            update.skills[*key] = row.rating.mean;
        last_match_ = std::max(last_match_, row.last_match);
    }
    corrections_ = corrections;
    lock.lock();
    news_.emplace_back([update = std::move(update)](Lobby& lobby) { lobby.league().update(update); });
    has_news_ = true;
}

void LeagueFeed::use(std::shared_ptr<const Catalogue> catalogue) {
    const std::lock_guard lock(mutex_);
    catalogue_ = std::move(catalogue);
}

void LeagueFeed::deliver(Lobby& lobby) {
    if (!has_news_.exchange(false)) return;
    std::unique_lock lock(mutex_);
    const auto news = std::exchange(news_, {});
    lock.unlock();
    for (const auto& give : news) give(lobby);
}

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
