#include "server/ops/webhook/certificates.hpp"

#include <openssl/x509.h>

#include <cstdlib>
#include <filesystem>

namespace kickabout {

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

}  // namespace kickabout
