#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "shared/protocol/download_messages.hpp"
#include "shared/replay/records.hpp"

namespace kickabout::replay {

// A file of a replay's art, which is in the store and not in the replay.
struct StoredArt {
    std::string name;
    Digest digest{};
};

Bytes write_art_index(std::vector<StoredArt> files);
std::vector<StoredArt> read_art_index(const Bytes& body);

// The art of one folder's replays, each file once, named by its digest.
class ArtStore {
public:
    explicit ArtStore(const std::filesystem::path& replay) : folder_(replay.parent_path() / "art") {}

    const std::filesystem::path& folder() const { return folder_; }
    std::filesystem::path path_of(const Digest& digest) const;
    // Gives nothing if the file is gone or damaged.
    std::optional<Bytes> find(const Digest& digest) const;

private:
    std::filesystem::path folder_;
};

}  // namespace kickabout::replay
