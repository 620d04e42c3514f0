#include "shared/net/noise.hpp"

#include <sodium.h>

#include <algorithm>

namespace kickabout::noise {
namespace {

constexpr std::string_view protocol_name = "Noise_XX_25519_ChaChaPoly_SHA256";
static_assert(protocol_name.size() == Hash{}.size(), "a name of another length is padded or hashed");

constexpr std::size_t key_bytes = PublicKey{}.size(), sealed_key_bytes = key_bytes + tag_bytes;
constexpr std::array<std::size_t, 3> message_bytes{key_bytes, key_bytes + sealed_key_bytes + tag_bytes,
                                                   sealed_key_bytes + tag_bytes};

std::array<std::uint8_t, 12> nonce_bytes(std::uint64_t nonce) {
    std::array<std::uint8_t, 12> bytes{};
    for (std::size_t index = 0; index < sizeof nonce; ++index) bytes[4 + index] = nonce >> 8 * index;
    return bytes;
}

Hash hmac(const Hash& key, View data) {
    Hash result;
    crypto_auth_hmacsha256(result.data(), data.data(), data.size(), key.data());
    return result;
}

// This libsodium has no HKDF of its own.
std::pair<Hash, Hash> hkdf(const Hash& chaining_key, View material) {
    const Hash key = hmac(chaining_key, material), first = hmac(key, Buffer{1});
    Buffer second(first.begin(), first.end());
    second.push_back(2);
    return {first, hmac(key, second)};
}

}  // namespace

void Cipher::seal(std::uint64_t nonce, View plain, Buffer& out, View associated) const {
    const std::size_t start = out.size();
    out.resize(start + plain.size() + tag_bytes);
    crypto_aead_chacha20poly1305_ietf_encrypt(out.data() + start, nullptr, plain.data(), plain.size(),
                                              associated.data(), associated.size(), nullptr,
                                              nonce_bytes(nonce).data(), key.data());
}

bool Cipher::open(std::uint64_t nonce, View sealed, Buffer& out, View associated) const {
    if (sealed.size() < tag_bytes) return false;
    const std::size_t start = out.size();
    out.resize(start + sealed.size() - tag_bytes);
    return crypto_aead_chacha20poly1305_ietf_decrypt(out.data() + start, nullptr, nullptr, sealed.data(),
                                                     sealed.size(), associated.data(), associated.size(),
                                                     nonce_bytes(nonce).data(), key.data()) == 0;
}

Handshake::Handshake(bool initiator, const KeyPair& identity, View prologue, const KeyPair& ephemeral)
    : initiator_(initiator), identity_(identity), ephemeral_(ephemeral) {
    std::ranges::copy(protocol_name, hash_.begin());
    chaining_key_ = hash_;
    mix_hash(prologue);
}

Buffer Handshake::write() {
    Buffer out;
    if (messages_ < 2) write_ephemeral(out);
    if (messages_ == 1) mix_agreement(ephemeral_, remote_ephemeral_);
    if (messages_ > 0) {
        encrypt_and_hash(identity_.public_key, out);
        mix_agreement(identity_, remote_ephemeral_);
    }
    encrypt_and_hash({}, out);
    ++messages_;
    return out;
}

bool Handshake::read(View message) {
    if (done() || message.size() != message_bytes[messages_]) return false;
    if (messages_ < 2) {
        std::ranges::copy(message.first(key_bytes), remote_ephemeral_.begin());
        mix_hash(remote_ephemeral_);
        message = message.subspan(key_bytes);
    }
    if (messages_ == 1 && !mix_agreement(ephemeral_, remote_ephemeral_)) return false;
    if (messages_ > 0) {
        if (!read_static(message.first(sealed_key_bytes)) || !mix_agreement(ephemeral_, remote_static_))
            return false;
        message = message.subspan(sealed_key_bytes);
    }
    Buffer payload;
    if (!decrypt_and_hash(message, payload)) return false;
    ++messages_;
    return true;
}

Ciphers Handshake::split() const {
    const auto [first, second] = hkdf(chaining_key_, {});
    return initiator_ ? Ciphers{{first}, {second}} : Ciphers{{second}, {first}};
}

void Handshake::mix_hash(View data) {
    Buffer both(hash_.begin(), hash_.end());
    both.insert(both.end(), data.begin(), data.end());
    crypto_hash_sha256(hash_.data(), both.data(), both.size());
}

// Returns false for a key of small order, which agrees on zero with anyone.
bool Handshake::mix_agreement(const KeyPair& own, const PublicKey& theirs) {
    Hash shared{};
    const bool valid = crypto_scalarmult(shared.data(), own.secret_key.data(), theirs.data()) == 0;
    std::tie(chaining_key_, cipher_.emplace().key) = hkdf(chaining_key_, shared);
    nonce_ = 0;
    return valid;
}

// Before the first agreement there is only the empty payload to send.
void Handshake::encrypt_and_hash(View plain, Buffer& out) {
    const std::size_t start = out.size();
    if (cipher_) cipher_->seal(nonce_++, plain, out, hash_);
    mix_hash(View(out).subspan(start));
}

bool Handshake::decrypt_and_hash(View sealed, Buffer& out) {
    if (cipher_ && !cipher_->open(nonce_++, sealed, out, hash_)) return false;
    mix_hash(sealed);
    return true;
}

void Handshake::write_ephemeral(Buffer& out) {
    out.assign(ephemeral_.public_key.begin(), ephemeral_.public_key.end());
    mix_hash(ephemeral_.public_key);
}

bool Handshake::read_static(View sealed) {
    Buffer key;
    if (!decrypt_and_hash(sealed, key)) return false;
    std::ranges::copy(key, remote_static_.begin());
    return true;
}

}  // namespace kickabout::noise
