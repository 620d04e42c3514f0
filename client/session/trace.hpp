#pragma once

#include <filesystem>
#include <fstream>

#include "client/session/visit.hpp"

namespace kickabout {

// Writes what a client predicted, was told and drew, as JSON Lines. See docs/network.md.
class Trace {
public:
    // Throws if the file can't be written. If that happens later, it is logged and the trace ends.
    explicit Trace(const std::filesystem::path& file);

    void predicted(const Visit& visit, const World& world) { write("predicted", visit, world, nullptr); }
    void confirmed(const Visit& visit, const World& world) { write("confirmed", visit, world, nullptr); }
    void drawn(const Visit& visit) { write("drawn", visit, visit.world(), &visit.positions()); }

private:
    void write(std::string_view kind, const Visit& visit, const World& world, const Smoother* drawn);

    std::filesystem::path path_;
    std::ofstream file_;
};

}  // namespace kickabout
