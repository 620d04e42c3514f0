#include <fmt/format.h>
#include <zstd.h>

#include "shared/replay/record_layout.hpp"

namespace kickabout::replay {
namespace {

void add_bytes(const Bytes& bytes, Bytes& out) {
    out.insert(out.end(), bytes.begin(), bytes.end());
}

}  // namespace

void RecordWriter::append(RecordKind kind, const Bytes& body, Bytes& out) {
    budget_.spend(kind, body.size());
    if (!std::exchange(started_, true)) {
        out.insert(out.end(), signature.begin(), signature.end());
        add_bytes(write_body([](BitWriter& writer) { writer.transfer(version, 16); }), out);
    }
    Bytes packed(ZSTD_compressBound(body.size()));
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), body.data(), body.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size)) throw Fault(fmt::format("can't be packed: {}", ZSTD_getErrorName(size)));
    packed.resize(size);

    RecordHead head{kind, static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(body.size()),
                    checksum_of(packed)};
    const Bytes fields = write_body([&](BitWriter& writer) { transfer_head(writer, head); });
    add_bytes(fields, out);
    add_bytes(write_body([&](BitWriter& writer) { writer.transfer(checksum_of(fields), 32); }), out);
    add_bytes(packed, out);
}

}  // namespace kickabout::replay
