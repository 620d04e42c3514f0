#pragma once

#include <openssl/ssl.h>

#include <functional>
#include <memory>
#include <span>
#include <string>

namespace kickabout {

using PassBytes = std::function<void(std::span<const std::uint8_t>)>;

// A certificate made for this run. It proves nothing: a browser learns its fingerprint over the WebSocket.
class DtlsIdentity {
public:
    // Throws if OpenSSL can't make one.
    DtlsIdentity();

    const std::string& fingerprint() const { return fingerprint_; }
    SSL_CTX* context() const { return context_.get(); }

private:
    std::shared_ptr<SSL_CTX> context_;
    std::string fingerprint_;
};

// The server's end of one DTLS connection.
class Dtls {
public:
    Dtls(const DtlsIdentity& identity, PassBytes send_datagram);
    Dtls(const Dtls&) = delete;

    void receive(std::span<const std::uint8_t> datagram, const PassBytes& on_plaintext);
    void send(std::span<const std::uint8_t> plaintext);
    // Resends what the handshake is waiting on.
    void check_timer();
    bool is_open() const { return SSL_is_init_finished(ssl_.get()) == 1; }

private:
    static BIO_METHOD* datagram_method();

    PassBytes send_datagram_;
    std::span<const std::uint8_t> unread_;
    std::shared_ptr<SSL> ssl_;
};

}  // namespace kickabout
