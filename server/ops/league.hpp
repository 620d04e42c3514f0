#pragma once

#include "server/ops/data_folder.hpp"
#include "server/ops/league_feed.hpp"
#include "server/ops/links.hpp"

namespace kickabout {

// What a server keeps in its data folder, whether it is dedicated or hosted from the menu. It must outlive
// the Server, whose events go to `consume`; a LeagueService joins the two.
struct League {
    // Throws if the database or the spool is damaged beyond opening, or is from a newer release.
    League(DataFolder& held_folder, std::shared_ptr<const Catalogue> catalogue);

    void consume(const ServerEvent& event) { writer.consume(event); }
    // For the lobby, soon.
    void read_table();
    // One line, or nothing.
    std::string trouble() const;

    DataFolder& folder;
    Store store;
    Links links;
    LeagueFeed feed;
    StoreWriter writer;
};

}  // namespace kickabout
