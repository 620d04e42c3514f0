#pragma once

#include <filesystem>
#include <fstream>

#include "client/session/replica.hpp"

namespace kickabout {

// Writes what a client predicted, was told and drew, as JSON Lines. See docs/reference/network.md.
class Trace {
public:
    // Throws if the file can't be written. If that happens later, it is logged and the trace ends.
    explicit Trace(const std::filesystem::path& file);

    void predicted(const Replica& replica, const World& world) {
        write("predicted", replica, world, nullptr);
    }
    void confirmed(const Replica& replica, const World& world) {
        write("confirmed", replica, world, nullptr);
    }
    void drawn(const Replica& replica) {
        write("drawn", replica, replica.drawn_world(), &replica.positions());
    }

private:
    void write(std::string_view kind, const Replica& replica, const World& world, const Smoother* drawn);

    std::filesystem::path path_;
    std::ofstream file_;
};

}  // namespace kickabout
