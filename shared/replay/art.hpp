#pragma once

#include "shared/content/published_art.hpp"
#include "shared/system/files.hpp"

namespace kickabout::replay {

struct ArtFile {
    std::string name, contents;
};

// A file that is neither in `kept` nor on the disk is left out, with a warning.
std::vector<ArtFile> load_art(const ContentFiles::Mirror& art, const KeptFiles& kept = {});

// Returns the body of an art record.
Bytes write_art(std::vector<ArtFile> files);
std::vector<ArtFile> read_art(const Bytes& body);

// A replay's art, in a private temporary folder that lasts as long as this does.
class UnpackedArt {
public:
    // Throws a std::runtime_error.
    void add(const ArtFile& file);
    const ContentFiles::Mirror& files() const { return files_; }

private:
    TemporaryFolder folder_;
    ContentFiles::Mirror files_;
    std::size_t bytes_ = 0;
};

}  // namespace kickabout::replay
