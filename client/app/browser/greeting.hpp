#pragma once

#include "client/app/destination.hpp"
#include "client/app/shell.hpp"

namespace kickabout {

// Asks a new visitor's name, and then plays. It needs no art, so nothing delays the room's.
class Greeting final : public Activity {
public:
    Greeting(Shell& shell, const Destination& destination);

    void update(Time now) override;
    void draw(double elapsed) override;
    std::optional<Time> began() const override { return std::nullopt; }

private:
    Shell& shell_;
    Destination destination_;
};

}  // namespace kickabout
