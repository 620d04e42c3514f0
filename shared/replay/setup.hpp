#pragma once

#include "shared/protocol/basics.hpp"
#include "shared/replay/columns.hpp"

// These records describe a replay. Their readers throw a Fault.
namespace kickabout::replay {

// What holds for the whole of a replay.
struct Setup {
    std::string map;
    Stage stage;
    int balls = 0;
    std::vector<Column> columns;            // These are the columns that this release knows.
    std::vector<std::string> stored_names;  // These name the file's columns, in its order.
    std::vector<int> places;                // Each stored name has its index in `columns` here, or -1.
};

Setup make_setup(std::string map, Stage stage, int balls);
Bytes write_setup(Setup setup);
Setup read_setup(const Bytes& body);

// What a list shows of a replay. A caption follows each segment, so that a list need read only the last.
struct Caption {
    std::int64_t started_ms = 0;  // ms since 1970, UTC
    Mode mode = Mode::football;
    int frames = 0;
    std::string title;
};

Bytes write_caption(Caption caption);
Caption read_caption(const Bytes& body);

}  // namespace kickabout::replay
