#pragma once

#include <filesystem>

namespace kickabout {

struct Inspection {
    std::filesystem::path file;
    bool json = false;
    std::filesystem::path screenshot;  // A preview is saved here, unless this is empty.
    std::filesystem::path content;     // This folder is checked along with the file, unless it is empty.
};

// Describes a map, sheet, character or rules file on standard output. It needs no display.
// Throws if the file is broken or the preview can't be made.
void inspect(const Inspection& inspection);

}  // namespace kickabout
