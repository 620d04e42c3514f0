#pragma once

#include <filesystem>

namespace kickabout {

struct Inspection {
    std::filesystem::path file;
    bool json = false;
    std::filesystem::path screenshot;  // where to save a preview, if anywhere
    std::filesystem::path content;     // a content folder to check along with the file, if any
};

// Describes a map, sheet, character or rules file on standard output. It needs no display.
// Throws if the file is broken or the preview can't be made.
void inspect(const Inspection& inspection);

}  // namespace kickabout
