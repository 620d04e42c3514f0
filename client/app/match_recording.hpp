#pragma once

#include "client/session/visit.hpp"
#include "shared/replay/recorder.hpp"

namespace kickabout {

// Records what the server confirms, a file to each match or race.
class MatchRecording {
public:
    explicit MatchRecording(std::filesystem::path folder) : folder_(std::move(folder)) {}

    void add(const Visit& visit, const World& world, const std::shared_ptr<const Catalogue>& catalogue);
    void stop() { recorder_.reset(); }
    std::string problem() const { return recorder_ ? recorder_->problem() : ""; }

private:
    std::filesystem::path folder_;
    std::optional<Recorder> recorder_;
    std::string room_, map_;
    World last_;
};

}  // namespace kickabout
