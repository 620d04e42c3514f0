#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "shared/replay/art.hpp"
#include "shared/replay/folder_cap.hpp"
#include "shared/replay/records.hpp"
#include "shared/replay/segment.hpp"

namespace kickabout::replay {

// A replay file as it is written. It is open only while it grows, so any number can be under way.
class Output : public std::enable_shared_from_this<Output> {
public:
    // A segment, with any art that it is the first to need.
    struct Batch {
        std::map<std::filesystem::path, std::filesystem::path> art;
        Segment segment;
        Caption caption;
    };

    Output(std::filesystem::path file, std::shared_ptr<FolderCap> cap, std::shared_ptr<const KeptFiles> kept)
        : file_(std::move(file)), cap_(std::move(cap)), kept_(std::move(kept)) {}

    // Call this on the writing thread. A failure ends the file, which still plays up to there.
    void write(const Setup& setup, Batch batch);

    // These are safe on any thread. Only the first failure is kept, and it is logged.
    void fail(const std::string& cause);
    bool failed() const { return failed_; }
    std::string problem() const;
    const std::filesystem::path& file() const { return file_; }

private:
    void take_up_file(const Setup& setup);
    void store(const std::vector<ArtFile>& art, const std::vector<StoredArt>& index,
               std::uintmax_t play_bytes);
    void append(const Bytes& bytes);

    const std::filesystem::path file_;
    std::shared_ptr<FolderCap> cap_;
    std::shared_ptr<const KeptFiles> kept_;
    RecordWriter records_;
    RecordBudget art_budget_;
    std::set<std::filesystem::path> stored_art_;
    std::optional<Caption> earlier_;  // This describes what the file held when it was taken up.
    bool created_ = false, broken_ = false;

    mutable std::mutex mutex_;
    std::string problem_;
    std::atomic<bool> failed_ = false;
};

}  // namespace kickabout::replay
