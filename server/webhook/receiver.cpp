#include "server/webhook/receiver.hpp"

#include <fmt/format.h>
#include <openssl/x509.h>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <cstdlib>
#include <filesystem>

#include "server/store/json.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

// Gives the system's file of trusted certificates, or nothing if OpenSSL will find them by itself. A tarball
// brings Debian's OpenSSL, which looks in a folder that only Debian and its relatives have.
std::optional<std::string> certificate_bundle() {
    const auto is_there = [](const char* path) {
        std::error_code ignored;
        return std::filesystem::exists(path, ignored);
    };
    if (std::getenv(X509_get_default_cert_file_env()) || std::getenv(X509_get_default_cert_dir_env()) ||
        is_there(X509_get_default_cert_file()) || is_there(X509_get_default_cert_dir()))
        return std::nullopt;
    for (const char* bundle : {"/etc/ssl/certs/ca-certificates.crt",  // Arch, Gentoo and Alpine
                               "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  // Fedora and RHEL
                               "/etc/ssl/ca-bundle.pem"}) {                          // openSUSE
        if (is_there(bundle)) return bundle;
    }
    return std::nullopt;
}

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Answer = http::response_parser<http::string_body>;

constexpr std::uint32_t max_header_bytes = 32 << 10, max_body_bytes = 4096;

// Gives nothing unless the text is a number of seconds.
std::optional<Duration> seconds_in(const std::string& text) try {
    return from_ms(1000 * parse_number(text, 0, 24 * 3600));
} catch (const UsageError&) {
    return std::nullopt;
}

// Reads the pause that the receiver has asked for, in the ways that Discord documents.
std::optional<Duration> pause_asked_for(const Answer::value_type& reply) {
    const auto seconds_in_header = [&](const char* name) { return seconds_in(std::string(reply[name])); };
    if (reply.result() == http::status::too_many_requests) {
        const Json body = Json::parse(reply.body(), nullptr, false);
        const auto exact =
            body.contains("retry_after") ? seconds_in(body["retry_after"].dump()) : std::nullopt;
        return std::max(exact, seconds_in_header("Retry-After"));
    }
    return reply["X-RateLimit-Remaining"] == "0" ? seconds_in_header("X-RateLimit-Reset-After")
                                                 : std::nullopt;
}

// One request and its answer, over a connection of their own. Whatever goes wrong throws.
class Exchange {
public:
    Exchange(const Url& url, const std::function<bool()>& is_late) : url_(url), is_late_(is_late) {}

    void run(const http::request<http::string_body>& request, Answer& answer) {
        const std::string usual_port = url_.scheme == "https" ? "443" : "80";
        asio::ip::tcp::resolver resolver(io_);
        const auto addresses = resolver.resolve(url_.host, url_.port.empty() ? usual_port : url_.port);
        asio::ip::tcp::socket socket(io_);
        asio::async_connect(socket, addresses, note_outcome_);
        wait();
        if (url_.scheme != "https") return talk(socket, request, answer);

        asio::ssl::context tls(asio::ssl::context::tls_client);
        const std::optional<std::string> bundle = certificate_bundle();
        bundle ? tls.load_verify_file(*bundle) : tls.set_default_verify_paths();
        asio::ssl::stream<asio::ip::tcp::socket&> stream(socket, tls);
        stream.set_verify_mode(asio::ssl::verify_peer);
        stream.set_verify_callback(asio::ssl::host_name_verification(url_.host));
        SSL_set_tlsext_host_name(stream.native_handle(), url_.host.c_str());
        stream.async_handshake(asio::ssl::stream_base::client, note_outcome_);
        wait();
        talk(stream, request, answer);
    }

private:
    using Outcome = std::optional<boost::system::error_code>;

    struct NoteOutcome {
        void operator()(const boost::system::error_code& error, const auto&...) const { *outcome = error; }

        Outcome* outcome;
    };

    void talk(auto& stream, const http::request<http::string_body>& request, Answer& answer) {
        http::async_write(stream, request, note_outcome_);
        wait();
        boost::beast::flat_buffer buffer(2 * std::size_t{max_header_bytes});
        http::async_read_header(stream, buffer, answer, note_outcome_);
        wait();
        // Only a refusal's body has anything to say.
        if (answer.get().result() != http::status::too_many_requests) return;
        while (!answer.is_done() && answer.get().body().size() < max_body_bytes) {
            http::async_read_some(stream, buffer, answer, note_outcome_);
            wait();
        }
    }

    void wait() {
        for (io_.restart(); !outcome_; io_.run_one_for(std::chrono::milliseconds(50))) {
            if (is_late_()) throw std::runtime_error("it did not answer in time");
        }
        if (const Outcome outcome = std::exchange(outcome_, std::nullopt); outcome && *outcome)
            throw std::runtime_error(outcome->message());
    }

    const Url& url_;
    const std::function<bool()>& is_late_;
    asio::io_context io_;
    Outcome outcome_;
    NoteOutcome note_outcome_{&outcome_};
};

}  // namespace

WebhookAnswer post_json(const Url& url, const std::string& user_agent, const std::string& body,
                        const std::function<bool()>& is_late) {
    constexpr int http_1_1 = 11;
    const std::string target =
        (url.path.empty() ? "/" : url.path) + (url.query.empty() ? "" : "?" + url.query);
    http::request<http::string_body> request(http::verb::post, target, http_1_1, body);
    request.set(http::field::host, url.authority());
    request.set(http::field::user_agent, user_agent);
    request.set(http::field::content_type, "application/json");
    request.keep_alive(false);
    request.prepare_payload();
    Answer answer;
    answer.header_limit(max_header_bytes);
    try {
        Exchange(url, is_late).run(request, answer);
    } catch (const std::runtime_error& error) {
        // The status says what became of the post, even if the rest of the answer was cut off.
        if (!answer.is_header_done()) return {.trouble = error.what()};
    }
    const auto status = static_cast<int>(answer.get().result_int());
    return {status, status / 100 == 2 ? "" : fmt::format("it answered {}", status),
            pause_asked_for(answer.get())};
}

}  // namespace kickabout
