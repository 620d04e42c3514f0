#pragma once

#include <deque>

#include "shared/protocol/messages.hpp"

namespace kickabout {

// The player's lines that have not come back from the server yet. A link may be dead for seconds before that
// shows, so they are all sent again on the next one, and the server passes over any that it has had.
class UnsentChat {
public:
    // The server takes this many lines at once.
    static constexpr std::size_t most = 6;

    const Say& add(const std::string& text) {
        if (lines_.size() == most) lines_.pop_front();
        lines_.push_back({text, ++last_number_});
        return lines_.back();
    }
    // Forgets the echoed line and any before it, which the server must have refused.
    void note_echo(const std::string& text) {
        const auto found = std::ranges::find(lines_, text, &Say::text);
        if (found != lines_.end()) lines_.erase(lines_.begin(), found + 1);
    }
    const std::deque<Say>& lines() const { return lines_; }

private:
    std::deque<Say> lines_;
    std::uint32_t last_number_ = 0;
};

}  // namespace kickabout
