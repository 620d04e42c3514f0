#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "server/pages/page_keys.hpp"
#include "server/store/results.hpp"

namespace kickabout {

// Where the league's pages and replays are. It is filled in before any other thread sees it.
struct Links {
    std::string site;  // ends in a slash; empty while the web port is off
    std::filesystem::path replay_folder;
    std::shared_ptr<const PageKeys> page_keys;  // without them, the pages are open to all

    bool is_private() const { return page_keys && page_keys->are_needed(); }
    // For that player, or else for the admin to pass on.
    std::string to_table(const std::optional<PublicKey>& player) const;
    // Gives a match the links to its replay.
    void add_to(StoredMatch& match) const;
    // Nothing unless that is the name of a replay that is still kept.
    std::optional<std::filesystem::path> replay_file(const std::string& name) const;
    // With its art inside it. One that has lost its art is given as it is, since it still plays.
    std::optional<std::string> exported_replay(const std::string& name) const;
};

}  // namespace kickabout
