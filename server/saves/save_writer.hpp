#pragma once

#include <atomic>
#include <mutex>

#include "server/saves/save_file.hpp"
#include "shared/system/worker.hpp"

namespace kickabout {

// Writes each save on a thread of its own.
class SaveWriter : public SaveSink {
public:
    explicit SaveWriter(SaveFile& file) : file_(file) {}

    void write(Save save) override;
    State state() const override { return state_; }
    // Says why the rooms are not being saved, or gives an empty string. Any thread may call it.
    std::string trouble() const;

private:
    void note_outcome(const std::string& failure);

    SaveFile& file_;
    std::atomic<State> state_ = State::ready;
    std::atomic<Time> began_;
    mutable std::mutex mutex_;
    std::string failure_;
    Time next_warning_;
    // The next save may come just before the last one's job has ended.
    Worker worker_{2};
};

}  // namespace kickabout
