#pragma once

#include "shared/content/catalogue.hpp"
#include "shared/protocol/messages.hpp"

namespace kickabout {

Digest digest_of(std::span<const std::uint8_t> bytes);
// Nothing if the file can't be read.
std::optional<Blob> blob_of(const std::filesystem::path& file);
std::string to_hex(std::span<const std::uint8_t> bytes);

// A catalogue's art files, known by their contents: what a server offers, and what a client already has.
class PublishedArt {
public:
    // Throws a std::runtime_error if there is more than a client would accept.
    explicit PublishedArt(const Catalogue& catalogue);

    // The encoded Manifest, which travels as a blob like any file.
    const Bytes& manifest() const { return manifest_; }
    const Blob& manifest_blob() const { return manifest_blob_; }

    struct File {
        std::filesystem::path path;
        std::uint32_t size = 0;
    };
    const File* find(const Digest& digest) const;

private:
    Bytes manifest_;
    Blob manifest_blob_;
    std::map<Digest, File> files_;
};

}  // namespace kickabout
