#include "server/web/dtls.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/err.h>

#include <array>
#include <utility>

namespace kickabout {

DtlsIdentity::DtlsIdentity() : context_(SSL_CTX_new(DTLS_server_method()), SSL_CTX_free) {
    constexpr long day = 24 * 3600;
    const std::shared_ptr<EVP_PKEY> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    const std::shared_ptr<X509> owner(X509_new(), X509_free);
    X509* const certificate = owner.get();
    std::array<std::uint8_t, 32> digest{};
    const bool made =
        context_ && key && certificate && ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
        X509_gmtime_adj(X509_getm_notBefore(certificate), -day) &&
        X509_gmtime_adj(X509_getm_notAfter(certificate), 3650 * day) &&
        X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_ASC,
                                   reinterpret_cast<const unsigned char*>("kickabout"), -1, -1, 0) == 1 &&
        X509_set_issuer_name(certificate, X509_get_subject_name(certificate)) == 1 &&
        X509_set_pubkey(certificate, key.get()) == 1 && X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
        X509_digest(certificate, EVP_sha256(), digest.data(), nullptr) == 1 &&
        SSL_CTX_use_certificate(context(), certificate) == 1 &&
        SSL_CTX_use_PrivateKey(context(), key.get()) == 1;
    if (!made) throw std::runtime_error("cannot make a certificate for WebRTC");
    fingerprint_ = fmt::format("{:02X}", fmt::join(digest, ":"));

    SSL_CTX_set_min_proto_version(context(), DTLS1_2_VERSION);
    SSL_CTX_set_options(context(), SSL_OP_NO_QUERY_MTU | SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
    SSL_CTX_set_session_cache_mode(context(), SSL_SESS_CACHE_OFF);
    // Any certificate will do: ICE has tied the address to the WebSocket, and the game's own encryption is
    // inside.
    SSL_CTX_set_verify(context(), SSL_VERIFY_PEER, [](int, X509_STORE_CTX*) { return 1; });
}

// OpenSSL's memory BIO would run the datagrams together.
BIO_METHOD* Dtls::datagram_method() {
    static const std::shared_ptr<BIO_METHOD> method = [] {
        std::shared_ptr<BIO_METHOD> made(
            BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "datagrams"), BIO_meth_free);
        BIO_meth_set_write(made.get(), [](BIO* bio, const char* bytes, int size) {
            static_cast<Dtls*>(BIO_get_data(bio))
                ->send_datagram_(
                    {reinterpret_cast<const std::uint8_t*>(bytes), static_cast<std::size_t>(size)});
            return size;
        });
        BIO_meth_set_read(made.get(), [](BIO* bio, char* bytes, int room) {
            const auto datagram = std::exchange(static_cast<Dtls*>(BIO_get_data(bio))->unread_, {});
            BIO_set_retry_read(bio);
            if (datagram.empty() || std::ssize(datagram) > room) return -1;
            BIO_clear_retry_flags(bio);
            std::ranges::copy(datagram, bytes);
            return static_cast<int>(datagram.size());
        });
        BIO_meth_set_ctrl(made.get(),
                          [](BIO*, int command, long, void*) -> long { return command == BIO_CTRL_FLUSH; });
        return made;
    }();
    return method.get();
}

Dtls::Dtls(const DtlsIdentity& identity, PassBytes send_datagram)
    : send_datagram_(std::move(send_datagram)), ssl_(SSL_new(identity.context()), SSL_free) {
    BIO* const bio = ssl_ ? BIO_new(datagram_method()) : nullptr;
    if (!bio) throw std::bad_alloc();
    BIO_set_data(bio, this);
    BIO_set_init(bio, 1);
    SSL_set_bio(ssl_.get(), bio, bio);
    SSL_set_mtu(ssl_.get(), 1200);
    SSL_set_accept_state(ssl_.get());
}

void Dtls::receive(std::span<const std::uint8_t> datagram, const PassBytes& on_plaintext) {
    unread_ = datagram;
    std::array<std::uint8_t, 2048> plaintext;
    do {
        const int size = SSL_read(ssl_.get(), plaintext.data(), plaintext.size());
        if (size <= 0) {
            ERR_clear_error();  // A connection that has failed just goes quiet.
            break;
        }
        on_plaintext(std::span(plaintext).first(size));
    } while (SSL_has_pending(ssl_.get()) == 1);
    unread_ = {};
}

void Dtls::send(std::span<const std::uint8_t> plaintext) {
    if (SSL_write(ssl_.get(), plaintext.data(), static_cast<int>(plaintext.size())) <= 0) ERR_clear_error();
}

void Dtls::check_timer() {
    if (!is_open()) DTLSv1_handle_timeout(ssl_.get());
}

}  // namespace kickabout
