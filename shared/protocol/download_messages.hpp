#pragma once

#include <string>

#include "shared/protocol/basics.hpp"
#include "shared/sim/stage.hpp"

// How a client learns of a server's art, and fetches it.
namespace kickabout {

using Digest = std::array<std::uint8_t, 32>;  // The hash is BLAKE2b.

// A file's contents, named by their digest.
struct Blob {
    static constexpr std::uint32_t max_size = 64 << 20;

    Digest digest{};
    std::uint32_t size = 0;

    bool operator==(const Blob&) const = default;
};

// The files that a server's maps and characters are drawn from.
struct Manifest {
    static constexpr std::size_t max_files = 8191;
    static constexpr std::uint64_t max_total_bytes = 256 << 20;
    static constexpr int max_path_characters = 255;

    struct File {
        std::string path;
        Blob blob;
        // A picture's size is given so that it need not be fetched until it is shown.
        int width = 0, height = 0;

        bool is_picture() const { return width > 0; }
        bool operator==(const File&) const = default;
    };
    struct Map {
        std::string name;
        Mode mode = Mode::football;
        std::vector<int> files;  // These files describe the map, and so are of no use in another room.
        std::string title;

        bool operator==(const Map&) const = default;
    };
    std::vector<File> files;
    std::vector<Map> maps;

    std::uint64_t total_bytes() const {
        std::uint64_t total = 0;
        for (const File& file : files) total += file.blob.size;
        return total;
    }

    bool operator==(const Manifest&) const = default;
};

// A request for a file. Requests are answered in order, each by chunks up to one marked `last`.
struct Fetch {
    static constexpr std::size_t max_outstanding = 32;

    Digest digest{};

    bool operator==(const Fetch&) const = default;
};

struct Chunk {
    static constexpr std::size_t max_bytes = 1023;

    bool last = false;
    Bytes bytes;

    bool operator==(const Chunk&) const = default;
};

}  // namespace kickabout
