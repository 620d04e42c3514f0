#include "shared/net/keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include <fstream>

#include "shared/system/files.hpp"

namespace kickabout {
namespace {

constexpr int key_file_version = 1;

void start_sodium() {
    if (sodium_init() < 0) throw std::runtime_error("cannot start libsodium");
}

}  // namespace

KeyPair KeyPair::of(const SecretKey& secret) {
    start_sodium();
    KeyPair pair{.secret_key = secret};
    crypto_scalarmult_base(pair.public_key.data(), secret.data());
    return pair;
}

KeyPair KeyPair::random() {
    SecretKey secret;
    fill_unguessably(secret);
    return of(secret);
}

KeyPair KeyPair::load_or_create(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        write_new_file(
            file,
            fmt::format("kickabout-secret-key {}\n{}\n", key_file_version, key_to_text(random().secret_key)),
            Readers::owner);
    }
    std::ifstream stream(file);
    std::string heading, digits;
    int version = 0;
    stream >> heading >> version >> digits;
    if (version > key_file_version) {
        throw std::runtime_error(
            fmt::format("{} is from a newer release of Kickabout; update this one", file.string()));
    }
    if (const auto secret = key_from_text(digits)) return of(*secret);
    throw std::runtime_error(fmt::format(
        "cannot read a key from {}; restore the file, or remove it to get a new key", file.string()));
}

std::string key_to_text(const PublicKey& key) {
    return fmt::format("{:02x}", fmt::join(key, ""));
}

std::optional<PublicKey> key_from_text(std::string_view text) {
    PublicKey key;
    if (text.size() != 2 * key.size() ||
        sodium_hex2bin(key.data(), key.size(), text.data(), text.size(), nullptr, nullptr, nullptr) != 0)
        return std::nullopt;
    return key;
}

void fill_unguessably(std::span<std::uint8_t> bytes) {
    start_sodium();
    randombytes_buf(bytes.data(), bytes.size());
}

std::string unique_text() {
    std::array<std::uint8_t, 12> bytes;
    fill_unguessably(bytes);
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

bool secrets_match(std::string_view a, std::string_view b) {
    return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace kickabout
