#include "server/web/stun.hpp"

#include <openssl/crypto.h>
#include <openssl/hmac.h>

#include <algorithm>
#include <array>
#include <boost/crc.hpp>

namespace kickabout {
namespace {

using StunBytes = std::vector<std::uint8_t>;

constexpr std::size_t stun_header_bytes = 20, attribute_header_bytes = 4, signature_bytes = 20;
constexpr std::uint32_t magic_cookie = 0x2112a442, fingerprint_mask = 0x5354554e;
constexpr std::uint16_t binding_request = 0x0001, binding_success = 0x0101;
constexpr std::uint16_t username = 0x0006, message_integrity = 0x0008, xor_mapped_address = 0x0020,
                        fingerprint = 0x8028;

std::uint32_t read_number(std::span<const std::uint8_t> bytes) {
    std::uint32_t value = 0;
    for (const std::uint8_t byte : bytes) value = value << 8 | byte;
    return value;
}

void append_number(StunBytes& message, std::uint32_t value, int bytes) {
    while (bytes-- > 0) message.push_back(value >> 8 * bytes);
}

// A signature or a fingerprint covers a header whose length already counts it.
void count_next_attribute(StunBytes& message, std::size_t value_bytes) {
    const std::size_t length = message.size() - stun_header_bytes + attribute_header_bytes + value_bytes;
    message[2] = length >> 8;
    message[3] = length;
}

std::array<std::uint8_t, signature_bytes> sign(StunBytes message, const std::string& password) {
    count_next_attribute(message, signature_bytes);
    std::array<std::uint8_t, signature_bytes> signature{};
    HMAC(EVP_sha1(), password.data(), static_cast<int>(password.size()), message.data(), message.size(),
         signature.data(), nullptr);
    return signature;
}

}  // namespace

std::optional<BindingRequest> BindingRequest::parse(std::span<const std::uint8_t> datagram) {
    if (datagram.size() < stun_header_bytes || read_number(datagram.first(2)) != binding_request ||
        read_number(datagram.subspan(4, 4)) != magic_cookie)
        return std::nullopt;

    BindingRequest request;
    for (std::size_t at = stun_header_bytes; at + attribute_header_bytes <= datagram.size();) {
        const std::uint32_t type = read_number(datagram.subspan(at, 2)),
                            size = read_number(datagram.subspan(at + 2, 2));
        if (at + attribute_header_bytes + size > datagram.size()) break;
        const std::span value = datagram.subspan(at + attribute_header_bytes, size);
        if (type == username) request.addressee_.assign(value.begin(), std::ranges::find(value, ':'));
        if (type == message_integrity && size == signature_bytes) {
            request.signed_part_ = datagram.first(at);
            request.signature_ = value;
            return request;
        }
        at += attribute_header_bytes + (size + 3) / 4 * 4;
    }
    return std::nullopt;
}

bool BindingRequest::is_signed_with(const std::string& password) const {
    const auto wanted = sign({signed_part_.begin(), signed_part_.end()}, password);
    return CRYPTO_memcmp(wanted.data(), signature_.data(), wanted.size()) == 0;
}

StunBytes BindingRequest::answer(Address sender, const std::string& password) const {
    StunBytes message;
    append_number(message, binding_success << 16, 4);
    message.insert(message.end(), signed_part_.begin() + 4, signed_part_.begin() + stun_header_bytes);

    const std::span host = sender.host.bytes();
    append_number(message, xor_mapped_address << 16 | (4 + host.size()), 4);
    append_number(message, (sender.host.is_v4() ? 1 : 2) << 16 | (sender.port ^ magic_cookie >> 16), 4);
    // The cookie and then the transaction's number mask it.
    for (std::size_t at = 0; at < host.size(); ++at) message.push_back(host[at] ^ signed_part_[4 + at]);

    const auto signature = sign(message, password);
    append_number(message, message_integrity << 16 | signature_bytes, 4);
    message.insert(message.end(), signature.begin(), signature.end());

    count_next_attribute(message, 4);
    boost::crc_32_type checksum;
    checksum.process_bytes(message.data(), message.size());
    append_number(message, std::uint32_t{fingerprint} << 16 | 4, 4);
    append_number(message, checksum.checksum() ^ fingerprint_mask, 4);
    return message;
}

}  // namespace kickabout
