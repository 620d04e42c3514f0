#pragma once

#include "shared/formats/files.hpp"
#include "shared/protocol/messages.hpp"

namespace kickabout::replay {

// Reads the files into the body of an art record. Any that has gone is left out, with a warning.
Bytes write_art(const ContentFiles::Mirror& art);

// A replay's art, in a private temporary folder that lasts as long as this does.
class UnpackedArt {
public:
    UnpackedArt() = default;
    UnpackedArt(const UnpackedArt&) = delete;
    ~UnpackedArt();

    // Throws a std::runtime_error.
    void add(const Bytes& body);
    const ContentFiles::Mirror& files() const { return files_; }

private:
    std::filesystem::path folder_;
    ContentFiles::Mirror files_;
};

}  // namespace kickabout::replay
