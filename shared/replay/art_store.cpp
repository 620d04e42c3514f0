#include "shared/replay/art_store.hpp"

#include "shared/content/published_art.hpp"
#include "shared/replay/transfer.hpp"

namespace kickabout::replay {
namespace {

template <class Archive>
void transfer_index(Archive& archive, std::vector<StoredArt>& files) {
    transfer_each(archive, files, max_art_files, [&](StoredArt& file) {
        transfer_string(archive, file.name, max_art_name_bytes);
        for (std::uint8_t& byte : file.digest) archive(any_value(byte));
    });
}

}  // namespace

Bytes write_art_index(std::vector<StoredArt> files) {
    return write_body([&](BitWriter& writer) { transfer_index(writer, files); });
}

std::vector<StoredArt> read_art_index(const Bytes& body) {
    std::vector<StoredArt> files;
    read_body(body, "art", [&](BitReader& reader) { transfer_index(reader, files); });
    return files;
}

std::filesystem::path ArtStore::path_of(const Digest& digest) const {
    return folder_ / to_hex(digest);
}

std::optional<Bytes> ArtStore::find(const Digest& digest) const {
    std::optional<Bytes> bytes = bytes_of(path_of(digest));
    if (bytes && digest_of(*bytes) != digest) bytes.reset();
    return bytes;
}

}  // namespace kickabout::replay
