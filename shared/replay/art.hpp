#pragma once

#include "shared/content/published_art.hpp"
#include "shared/system/files.hpp"

namespace kickabout::replay {

// Reads the files into the body of an art record. Any that is neither `kept` nor on the disk is left out,
// with a warning.
Bytes write_art(const ContentFiles::Mirror& art, const KeptFiles& kept = {});

// A replay's art, in a private temporary folder that lasts as long as this does.
class UnpackedArt {
public:
    // Throws a std::runtime_error.
    void add(const Bytes& body);
    const ContentFiles::Mirror& files() const { return files_; }

private:
    TemporaryFolder folder_;
    ContentFiles::Mirror files_;
};

}  // namespace kickabout::replay
