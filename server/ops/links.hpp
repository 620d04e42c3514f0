#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace kickabout {

// Where the league's pages and replays are. It is filled in before any other thread sees it.
struct Links {
    std::string site;  // ends in a slash; empty while the web port is off
    std::filesystem::path replay_folder;
    // What opens a private server's pages, or nothing. It waits for the database.
    std::function<std::optional<std::string>()> page_key = [] { return std::nullopt; };

    // Throws if there is no web port.
    std::string to_table() const;
    // Nothing unless that is the name of a replay that is still kept.
    std::optional<std::filesystem::path> replay_file(const std::string& name) const;
    // With its art inside it. One that has lost its art is given as it is, since it still plays.
    std::optional<std::string> exported_replay(const std::string& name) const;
};

}  // namespace kickabout
