#pragma once

#include "shared/protocol/basics.hpp"
#include "shared/replay/columns.hpp"

// The records that describe a replay. The readers throw a Fault.
namespace kickabout::replay {

// What holds for the whole of it.
struct Setup {
    std::string map;
    Stage stage;
    int balls = 0;
    std::vector<Column> columns;            // this release's
    std::vector<std::string> stored_names;  // the file's, in its order
    std::vector<int> places;                // of each of those among `columns`, or -1
};

Setup make_setup(std::string map, Stage stage, int balls);
Bytes write_setup(Setup setup);
Setup read_setup(const Bytes& body);

// What a list shows of it. One follows each segment, so that a list need read only the last.
struct Caption {
    std::int64_t started_ms = 0;  // since 1970, UTC
    Mode mode = Mode::football;
    int frames = 0;
    std::string title;
};

Bytes write_caption(Caption caption);
Caption read_caption(const Bytes& body);

}  // namespace kickabout::replay
