#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "server/commands/command.hpp"
#include "server/events/events.hpp"
#include "server/lobby/settings.hpp"
#include "server/lobby/status.hpp"
#include "server/ops/backup.hpp"

namespace kickabout {

// The tick loop has stalled or ended.
class TickUnavailable : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

// What can be asked of a running server, from any thread but the tick's. Each call waits until it is
// done, and throws a std::runtime_error if it can't be.
class Controls {
public:
    virtual ~Controls() = default;

    virtual LobbyStatus status() = 0;
    // These three don't wait for the tick.
    virtual std::string name() = 0;
    virtual ServerFiles files() = 0;
    virtual std::shared_ptr<const Catalogue> catalogue() = 0;
    // Nothing if there is no such course now.
    virtual std::optional<std::string> course_version(const std::string& map, const std::string& rules) = 0;
    virtual bool kick(int person_id, const std::string& reason) = 0;
    virtual void set_bans(const std::vector<Ban>& bans) = 0;
    virtual void set_roll(const Roll& roll) = 0;
    virtual void say(const std::string& text) = 0;
    virtual void tell(PersonId person, const std::string& text) = 0;
    virtual void publish(const Act& act) = 0;
    // Of a room or the cup. It may also throw a UsageError.
    virtual std::string carry_out(const Command& command) = 0;
    // These two return a line for whoever asked.
    virtual std::string reload() = 0;
    virtual std::string drain() = 0;
};

}  // namespace kickabout
