#pragma once

#include "client/session/replica.hpp"
#include "shared/net/rate_limit.hpp"
#include "shared/replay/recorder.hpp"

namespace kickabout {

// Records what the server confirms, a file to each match or race.
class MatchRecording {
public:
    // Without these limits a server could fill the disk, with matches of one tick or with new art for each.
    static constexpr std::uintmax_t max_folder_bytes = std::uintmax_t{4} << 30;
    static constexpr Rate new_file_rate{10, std::chrono::seconds(10)};

    explicit MatchRecording(std::filesystem::path folder) : folder_(std::move(folder)) {}

    // Call for each new epoch. A change of seats or of link carries on in the same file.
    void enter(const EnterRoom& room);
    void add(const Replica& replica, const World& world, const std::shared_ptr<const Catalogue>& catalogue,
             Time now);
    void stop() { recorder_.reset(); }
    std::string problem() const { return recorder_ ? recorder_->problem() : ""; }

private:
    std::filesystem::path folder_;
    // This outlives each recorder, so that ending one never waits for the disk.
    RecorderSharing sharing_{.cap =
                                 std::make_shared<FolderCap>(max_folder_bytes, FolderCap::WhenFull::refuse)};
    std::optional<Recorder> recorder_;
    RateLimit new_files_;
    EnterRoom room_;
    World last_;
};

}  // namespace kickabout
