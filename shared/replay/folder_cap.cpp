#include "shared/replay/folder_cap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <unordered_map>

#include "shared/content/published_art.hpp"
#include "shared/replay/format.hpp"

namespace kickabout {
namespace fs = std::filesystem;
namespace {

struct KeptFile {
    fs::file_time_type written;
    std::uintmax_t size = 0;
    fs::path path;
};

std::vector<KeptFile> oldest_first_in(const fs::path& folder) {
    std::vector<KeptFile> files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const std::uintmax_t size = entry.file_size(error);
        if (!error) files.push_back({entry.last_write_time(error), size, entry.path()});
    }
    std::ranges::sort(files, {}, &KeptFile::written);
    return files;
}

bool is_digest(const std::string& name) {
    return name.size() == 2 * sizeof(Digest) &&
           name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

std::uint64_t key_of_digest(const std::string& hex) {
    std::uint64_t key = 0;
    std::from_chars(hex.data(), hex.data() + 2 * sizeof key, key, 16);
    return key;
}

void add_keys(std::span<const replay::StoredArt> art, std::vector<std::uint64_t>& keys) {
    for (const replay::StoredArt& file : art) keys.push_back(key_of_digest(to_hex(file.digest)));
}

bool is_something_else(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::string start(replay::signature.size(), '\0');
    stream.read(start.data(), std::ssize(start));
    return stream.is_open() && !stream.bad() && start != replay::signature;
}

// Returns the keys of a replay's art. Gives nothing if they can't be told, as with a damaged replay or a
// later release's.
std::optional<std::vector<std::uint64_t>> keys_in(const fs::path& file) try {
    std::vector<std::uint64_t> keys;
    if (is_something_else(file)) return keys;
    replay::RecordReader records(file);
    while (const std::optional<replay::RecordHead> head = records.next()) {
        const auto packed =
            head->kind == replay::RecordKind::art_index ? records.packed(*head) : std::nullopt;
        if (packed) add_keys(replay::read_art_index(replay::unpack(*packed, head->size)), keys);
    }
    return keys;
} catch (const replay::Fault&) {
    return std::nullopt;
}

}  // namespace

void FolderCap::make_room(const fs::path& file, std::uintmax_t bytes, std::weak_ptr<const void> writer,
                          std::span<const replay::StoredArt> art) {
    const std::uintmax_t max_bytes = max_bytes_;
    std::erase_if(unfinished_, [](const auto& entry) { return entry.second.expired(); });
    unfinished_[file] = std::move(writer);
    add_keys(art, art_of_[file]);
    if (bytes <= max_bytes && (!used_ || *used_ + bytes > max_bytes)) used_ = trim(file, max_bytes - bytes);
    if (!used_ || *used_ + bytes > max_bytes)
        throw replay::Fault(fmt::format("does not fit under the folder's cap of {:g} MiB{}",
                                        max_bytes / 1048576.0,
                                        when_full_ == WhenFull::refuse ? "; delete some replays" : ""));
    *used_ += bytes;
}

const std::vector<FolderCap::ArtKey>* FolderCap::art_of(const fs::path& file) {
    if (art_of_.contains(file)) return &art_of_.at(file);
    std::optional<std::vector<ArtKey>> keys = keys_in(file);
    return keys ? &(art_of_[file] = std::move(*keys)) : nullptr;
}

std::uintmax_t FolderCap::trim(const fs::path& file, std::uintmax_t max_bytes) {
    std::vector<KeptFile> files = oldest_first_in(file.parent_path()),
                          art = oldest_first_in(replay::ArtStore(file).folder());
    const auto is_counted = [](const KeptFile& kept) { return kept.path.extension() == replay_extension; };
    std::erase_if(art, [](const KeptFile& kept) { return !is_digest(kept.path.filename().string()); });
    std::uintmax_t total = 0;
    for (const KeptFile& kept : files) total += is_counted(kept) ? kept.size : 0;
    for (const KeptFile& kept : art) total += kept.size;
    if (total <= max_bytes) return total;

    // A file of art is removed with the last replay that may use it, even under another name, and at once if
    // none does.
    std::vector<KeptFile> removable;
    std::unordered_map<ArtKey, std::size_t> goes_after;
    constexpr std::size_t never = SIZE_MAX;
    std::size_t all_go_after = 0;
    for (const KeptFile& kept : files) {
        const bool stays =
            !is_counted(kept) || when_full_ == WhenFull::refuse || unfinished_.contains(kept.path);
        if (!stays) removable.push_back(kept);
        const std::size_t step = stays ? never : removable.size();
        const std::vector<ArtKey>* keys = art_of(kept.path);
        if (!keys) all_go_after = std::max(all_go_after, step);
        for (const ArtKey key : keys ? std::span(*keys) : std::span<const ArtKey>())
            goes_after[key] = std::max(goes_after[key], step);
    }
    for (const ArtKey key : art_of_[file]) goes_after[key] = never;
    std::vector<std::vector<KeptFile>> steps(removable.size() + 1);
    for (std::size_t index = 0; index < removable.size(); ++index)
        steps[index + 1].push_back(removable[index]);
    for (const KeptFile& kept : art) {
        const std::size_t step =
            std::max(all_go_after, goes_after[key_of_digest(kept.path.filename().string())]);
        if (step != never) steps[step].push_back(kept);
    }
    std::uintmax_t least = total;
    for (const std::vector<KeptFile>& step : steps) {
        for (const KeptFile& kept : step) least -= kept.size;
    }
    if (least > max_bytes) return total;

    // This frees a little more than is needed, so that a full folder is not counted again for every segment.
    for (const std::vector<KeptFile>& step : steps) {
        if (total <= max_bytes - max_bytes / 100) break;
        for (const KeptFile& kept : step) {
            if (std::error_code error; fs::remove(kept.path, error)) total -= kept.size;
            art_of_.erase(kept.path);
        }
    }
    return total;
}

}  // namespace kickabout
