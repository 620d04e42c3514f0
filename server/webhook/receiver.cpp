#include "server/webhook/receiver.hpp"

#include <fmt/format.h>
#include <httplib.h>
#include <openssl/x509.h>

#include <condition_variable>
#include <cstdlib>
#include <filesystem>
#include <thread>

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

constexpr std::size_t max_answer_bytes = 4096;

// Gives nothing unless the text is a number of seconds.
std::optional<Duration> seconds_in(const std::string& text) try {
    return from_ms(1000 * parse_number(text, 0, 24 * 3600));
} catch (const UsageError&) {
    return std::nullopt;
}

// Reads the pause that the receiver has asked for, in the ways that Discord documents.
std::optional<Duration> pause_asked_for(const httplib::Response& reply) {
    if (reply.status == 429) {
        const Json body = Json::parse(reply.body, nullptr, false);
        const auto exact =
            body.contains("retry_after") ? seconds_in(body["retry_after"].dump()) : std::nullopt;
        return std::max(exact, seconds_in(reply.get_header_value("Retry-After")));
    }
    return reply.get_header_value("X-RateLimit-Remaining") == "0"
               ? seconds_in(reply.get_header_value("X-RateLimit-Reset-After"))
               : std::nullopt;
}

// The link is already encoded. Newer releases of the library have renamed the setting.
void send_paths_as_given(auto& client) {
    if constexpr (requires { client.set_path_encode(false); }) {
        client.set_path_encode(false);
    } else {
        client.set_url_encode(false);
    }
}

// The library's own timeouts are for each read, so they never end an answer that trickles.
std::jthread hang_up_when(const std::function<bool()>& is_late, httplib::Client& client) {
    return std::jthread([&is_late, &client](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any stopped;
        while (!stopped.wait_for(lock, stop, std::chrono::milliseconds(50),
                                 [&] { return stop.stop_requested(); })) {
            if (is_late()) client.stop();
        }
    });
}

}  // namespace

WebhookAnswer post_json(const Url& url, const std::string& user_agent, const std::string& body,
                        const std::function<bool()>& is_late) {
    httplib::Client client(url.origin());
    client.set_connection_timeout(std::chrono::seconds(3));
    send_paths_as_given(client);
    if (const std::optional<std::string> bundle = certificate_bundle()) client.set_ca_cert_path(*bundle);
    httplib::Request request;
    httplib::Response reply;
    request.method = "POST";
    request.path = (url.path.empty() ? "/" : url.path) + (url.query.empty() ? "" : "?" + url.query);
    request.headers = {{"User-Agent", user_agent}, {"Content-Type", "application/json"}};
    request.body = body;
    request.content_receiver = [&reply](const char* bytes, std::size_t size, std::uint64_t, std::uint64_t) {
        return reply.body.append(bytes, size).size() < max_answer_bytes;
    };
    httplib::Error error = httplib::Error::Success;
    const std::jthread watchdog = hang_up_when(is_late, client);
    client.send(request, reply, error);
    // The status says what became of the post, even if the rest of the answer was cut off.
    if (reply.status < 200)
        return {.trouble = is_late() ? "it did not answer in time" : httplib::to_string(error)};
    return {reply.status, reply.status / 100 == 2 ? "" : fmt::format("it answered {}", reply.status),
            pause_asked_for(reply)};
}

}  // namespace kickabout
