#include <utility>

#include "client/app/edition.hpp"
#include "client/replay/match_recording.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

class RecordingToDisk final : public Recording {
public:
    explicit RecordingToDisk(Shell& shell) : shell_(shell) {}

    void enter(const EnterRoom& room) override { matches_.enter(room); }

    void add(const Replica& replica, const World& world,
             const std::shared_ptr<const Catalogue>& catalogue) override {
        if (!shell_.flags.record && !shell_.settings().record_matches) return matches_.stop();
        matches_.add(replica, world, catalogue, Clock::now());
        if (const std::string problem = matches_.problem();
            !problem.empty() && !std::exchange(warned_, true)) {
            log_warning(problem);
            shell_.toast.show(problem);
        }
    }

private:
    Shell& shell_;
    MatchRecording matches_{replay_folder()};
    bool warned_ = false;
};

}  // namespace

std::unique_ptr<Recording> make_recording(Shell& shell) {
    return std::make_unique<RecordingToDisk>(shell);
}

}  // namespace kickabout
