#include "server/saves/save_writer.hpp"

#include "shared/system/log.hpp"

namespace kickabout {

void SaveWriter::write(Save save) {
    began_ = Clock::now();
    state_ = State::writing;
    worker_.try_add([this, held = std::make_shared<const Save>(std::move(save))] {
        try {
            file_.write(*held);
            note_outcome({});
        } catch (const std::exception& error) {
            note_outcome(error.what());
        }
    });
}

void SaveWriter::note_outcome(const std::string& failure) {
    if (!failure.empty() && Clock::now() >= next_warning_) {
        next_warning_ = Clock::now() + std::chrono::minutes(10);
        log_warning("play goes on, but the rooms are not being saved: " + failure);
    }
    const std::lock_guard lock(mutex_);
    failure_ = failure;
    state_ = failure.empty() ? State::ready : State::failed;
}

std::string SaveWriter::trouble() const {
    constexpr Duration too_long = std::chrono::seconds(2);
    const std::lock_guard lock(mutex_);
    if (!failure_.empty()) return "the rooms are not being saved: " + failure_;
    const bool has_stalled = state_ == State::writing && Clock::now() - began_.load() > too_long;
    return has_stalled ? "the rooms are not being saved: the disk has stalled" : "";
}

}  // namespace kickabout
