#pragma once

#include "server/ops/admin/moderation.hpp"
#include "server/ops/links.hpp"

namespace kickabout {

// Answers the commands that only read, for a person and for a script.
class Queries {
public:
    struct Answer {
        std::string text, json;
    };

    Queries(Controls& controls, Store& store, Moderation& moderation, const Links& links)
        : controls_(controls), store_(store), moderation_(moderation), links_(links) {}

    Answer answer(const Command& command);
    // For `results`.
    std::vector<StoredMatch> matches(const Command& command, int usual_count);

private:
    Answer table(const Command& command);
    Answer times(const Command& command);
    Answer paths();

    Controls& controls_;
    Store& store_;
    Moderation& moderation_;
    const Links& links_;
};

}  // namespace kickabout
