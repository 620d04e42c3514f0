#include "server/web/sctp.hpp"

#include <usrsctp.h>

#include <unordered_set>

#include "server/web/sdp.hpp"

namespace kickabout {
namespace {

// The stack may still write to an association that has been closed.
thread_local std::unordered_set<void*> live_associations;

bool carries_data(std::span<const std::uint8_t> packet) {
    constexpr std::size_t common_header_bytes = 12, chunk_header_bytes = 4;
    for (std::size_t at = common_header_bytes; at + chunk_header_bytes <= packet.size();) {
        if (packet[at] == 0) return true;
        at += std::max(chunk_header_bytes, (packet[at + 2] * 256U + packet[at + 3] + 3) / 4 * std::size_t{4});
    }
    return false;
}

template <class Value>
void set_sctp_option(struct socket* socket, int level, int name, const Value& value) {
    usrsctp_setsockopt(socket, level, name, &value, sizeof value);
}

}  // namespace

struct Sctp::Socket {
    struct socket* handle = nullptr;
};

Sctp::Sctp(PassBytes send_packet, PassBytes on_message)
    : send_packet_(std::move(send_packet)),
      on_message_(std::move(on_message)),
      socket_(std::make_unique<Socket>()) {
    [[maybe_unused]] static const bool started = (usrsctp_init_nothreads(0, write_packet, nullptr), true);

    const auto read = [](struct socket*, sctp_sockstore, void* bytes, std::size_t size, sctp_rcvinfo,
                         int flags, void* self) {
        const std::unique_ptr<void, decltype(&free)> owned(bytes, free);
        if (bytes && flags & MSG_EOR && !(flags & MSG_NOTIFICATION) && live_associations.contains(self))
            static_cast<Sctp*>(self)->on_message_({static_cast<std::uint8_t*>(bytes), size});
        return 1;
    };
    struct socket* const handle = socket_->handle =
        usrsctp_socket(AF_CONN, SOCK_STREAM, IPPROTO_SCTP, read, nullptr, 0, this);
    if (!handle) throw std::bad_alloc();
    live_associations.insert(this);
    usrsctp_register_address(this);

    usrsctp_set_non_blocking(handle, 1);
    set_sctp_option(handle, SOL_SOCKET, SO_LINGER, linger{.l_onoff = 1, .l_linger = 0});
    set_sctp_option(handle, SOL_SOCKET, SO_RCVBUF, 64 << 10);
    set_sctp_option(handle, IPPROTO_SCTP, SCTP_NODELAY, 1);
    set_sctp_option(handle, IPPROTO_SCTP, SCTP_INITMSG,
                    sctp_initmsg{.sinit_num_ostreams = 1, .sinit_max_instreams = 1});
    // These are in ms. The channel should come back soon after an outage, however long.
    set_sctp_option(handle, IPPROTO_SCTP, SCTP_RTOINFO,
                    sctp_rtoinfo{.srto_initial = 500, .srto_max = 1000, .srto_min = 400});
    set_sctp_option(handle, IPPROTO_SCTP, SCTP_ASSOCINFO, sctp_assocparams{.sasoc_asocmaxrxt = 0xffff});
    set_sctp_option(
        handle, IPPROTO_SCTP, SCTP_PEER_ADDR_PARAMS,
        sctp_paddrparams{.spp_pathmtu = 1200, .spp_flags = SPP_PMTUD_DISABLE, .spp_pathmaxrxt = 0xffff});

    sockaddr_conn address{.sconn_family = AF_CONN, .sconn_port = htons(sctp_port), .sconn_addr = this};
    usrsctp_bind(handle, reinterpret_cast<sockaddr*>(&address), sizeof address);
    usrsctp_connect(handle, reinterpret_cast<sockaddr*>(&address), sizeof address);
}

Sctp::~Sctp() {
    live_associations.erase(this);
    usrsctp_close(socket_->handle);
    usrsctp_deregister_address(this);
}

int Sctp::write_packet(void* association, void* bytes, std::size_t size, std::uint8_t, std::uint8_t) {
    if (!live_associations.contains(association)) return 0;
    Sctp& self = *static_cast<Sctp*>(association);
    const std::span<const std::uint8_t> packet(static_cast<std::uint8_t*>(bytes), size);
    if (carries_data(packet)) self.message_waits_ = false;
    self.send_packet_(packet);
    return 0;
}

void Sctp::receive(std::span<const std::uint8_t> packet) {
    usrsctp_conninput(this, packet.data(), packet.size(), 0);
}

void Sctp::send(std::span<const std::uint8_t> message) {
    constexpr std::uint32_t webrtc_binary = 53;
    if (message_waits_) return;
    sctp_sendv_spa how{
        .sendv_flags = SCTP_SEND_SNDINFO_VALID | SCTP_SEND_PRINFO_VALID,
        .sendv_sndinfo = {.snd_flags = SCTP_UNORDERED | SCTP_EOR, .snd_ppid = htonl(webrtc_binary)},
        .sendv_prinfo = {.pr_policy = SCTP_PR_SCTP_RTX, .pr_value = 0}};
    message_waits_ = true;  // It waits until it is written, which is usually within this call.
    if (usrsctp_sendv(socket_->handle, message.data(), message.size(), nullptr, 0, &how, sizeof how,
                      SCTP_SENDV_SPA, 0) < 0)
        message_waits_ = false;
}

void Sctp::advance_timers(Duration elapsed) {
    if (!live_associations.empty()) usrsctp_handle_timers(static_cast<std::uint32_t>(to_ms(elapsed)));
}

}  // namespace kickabout
