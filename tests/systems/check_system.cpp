// What Wine can try of the system layer, without GoogleTest, which there is no Windows build of.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "shared/net/udp_socket.hpp"
#include "shared/system/files.hpp"
#include "shared/system/folders.hpp"
#include "shared/system/interfaces.hpp"
#include "shared/system/platform.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

void check(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error("it is not so that " + what);
    fmt::print("ok: {}\n", what);
}

void check_files(const std::string& folder) {
    check(folder.ends_with("Zoë 東京"), "arguments arrive as UTF-8");
    // MinGW 12 takes a narrow path for Latin-1, whatever the manifest says.
    const auto file = std::filesystem::path(std::u8string(folder.begin(), folder.end())) / u8"ключ";
    write_whole_file(file, "old");
    write_whole_file(file, "a\nb", Readers::owner);
    check(file_size(file) == 3, "a file is replaced, byte for byte");
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(std::fopen(file.string().c_str(), "rb"),
                                                                 std::fclose);
    check(opened != nullptr, "a C library opens a UTF-8 path");
    check(exists(data_folder() / "assets/rules/football.toml"), "the data is found beside the program");
    check(user_folder(UserFolder::config).generic_string().ends_with("AppData/Roaming/Kickabout/config"),
          "the settings are in a known folder");
}

bool is_in_use(const Address& address) try {
    const UdpSocket second(address);
    return false;
} catch (const std::system_error& error) {
    return error.code() == std::errc::address_in_use;
}

void check_sockets(const std::string& host) {
    const UdpSocket sender(resolve({host, 0})), receiver(resolve({host, 0}));
    std::array<std::uint8_t, 4> bytes{1, 2, 3, 4};
    check(!receiver.receive(bytes), host + ": an empty socket does not block");
    sender.send(receiver.address(), bytes);
    receiver.wait(std::chrono::seconds(5));
    const auto datagram = receiver.receive(bytes);
    check(datagram && datagram->remote == sender.address() && datagram->bytes.size() == 4,
          host + ": a datagram arrives");
    check(is_in_use(receiver.address()), host + ": a port in use is reported as that");
}

}  // namespace
}  // namespace kickabout

int main(int argc, char** argv) {
    using namespace kickabout;
    prepare_process();
    std::string folder;
    Program program("check-system", "Tries the system layer.");
    program.option("--folder DIR", folder, "Where to write");
    return program.run(argc, argv, [&] {
        check_files(folder);
        check_sockets("localhost");
        check_sockets("::1");
        check(std::ranges::count(network_interfaces(), "127.0.0.1", &NetworkInterface::host) == 1,
              "the interfaces are listed");
        return 0;
    });
}
