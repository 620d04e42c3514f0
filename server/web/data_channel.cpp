#include "server/web/data_channel.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/web/limits.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

std::string unguessable_hex(std::size_t bytes) {
    std::vector<std::uint8_t> secret(bytes);
    fill_unguessably(secret);
    return fmt::format("{:02x}", fmt::join(secret, ""));
}

}  // namespace

DataChannel::DataChannel(const DtlsIdentity& identity, SendTo send_to, PassBytes on_message)
    : user_(unguessable_hex(8)),
      password_(unguessable_hex(16)),
      send_to_(std::move(send_to)),
      on_message_(std::move(on_message)),
      dtls_(identity, [this](auto datagram) { send_to_(in_use_, datagram); }) {}

bool DataChannel::answer(const BindingRequest& request, Address from, Time now) {
    constexpr std::size_t max_addresses = 8;
    if (!request.is_signed_with(password_) || !datagrams_.take(web_limits::message_rate, now)) return false;
    std::erase(addresses_, from);
    addresses_.push_back(from);
    if (addresses_.size() > max_addresses) addresses_.pop_front();
    send_to_(from, request.answer(from, password_));
    return true;
}

// Replies go wherever the browser last spoke from, so the channel follows it from one network to another.
void DataChannel::receive(std::span<const std::uint8_t> datagram, Address from, Time now) {
    if (!datagrams_.take(web_limits::message_rate, now)) return;
    if (!sctp_) in_use_ = from;
    dtls_.receive(datagram, [this, from](auto packet) {
        in_use_ = from;
        if (sctp_) sctp_->receive(packet);
    });
    if (!sctp_ && dtls_.is_open()) sctp_.emplace([this](auto packet) { dtls_.send(packet); }, on_message_);
}

void DataChannel::send(std::span<const std::uint8_t> message) {
    if (sctp_) sctp_->send(message);
}

}  // namespace kickabout
