#include <fmt/format.h>
#include <natpmp.h>

#include <thread>

#include "server/router/router.hpp"
#include "shared/system/sockets.hpp"

namespace kickabout {
namespace {

// The library would go on asking for two minutes.
constexpr Duration time_to_answer = std::chrono::seconds(1);

class NatPmpRouter final : public Router {
public:
    NatPmpRouter() {
        start_sockets();
        has_gateway_ = initnatpmp(&client_, 0, 0) == 0;
    }
    NatPmpRouter(const NatPmpRouter&) = delete;
    ~NatPmpRouter() override {
        if (client_.s > 0) closenatpmp(&client_);
    }

    // A refusal counts as an answer too.
    bool answers() {
        const int result = has_gateway_ ? ask_for_address() : NATPMP_ERR_CANNOTGETGATEWAY;
        return result == 0 || (result <= NATPMP_ERR_UNDEFINEDERROR && result != NATPMP_TRYAGAIN);
    }

    IpAddress outside_address() override {
        if (ask_for_address() != 0) return {};
        return IpAddress::from_bytes(
            {reinterpret_cast<const std::uint8_t*>(&answer_.pnu.publicaddress.addr), 4});
    }

    std::uint16_t forward(const ForwardedPort& port, int lease_seconds) override {
        const int result = ask_for_port(port, lease_seconds);
        if (result == 0) return answer_.pnu.newportmapping.mappedpublicport;
        throw RouterRefusal(result == NATPMP_ERR_NOTAUTHORIZED ? "NAT-PMP: not authorised"
                                                               : fmt::format("NAT-PMP error {}", -result));
    }

    void remove(const ForwardedPort& port) override { ask_for_port({port.use, port.inside, 0}, 0); }

private:
    int ask_for_address() {
        sendpublicaddressrequest(&client_);
        return wait_for(NATPMP_RESPTYPE_PUBLICADDRESS);
    }

    int ask_for_port(const ForwardedPort& port, int lease_seconds) {
        sendnewportmappingrequest(&client_, port.is_tcp() ? NATPMP_PROTOCOL_TCP : NATPMP_PROTOCOL_UDP,
                                  port.inside, port.outside, lease_seconds);
        return wait_for(port.is_tcp() ? NATPMP_RESPTYPE_TCPPORTMAPPING : NATPMP_RESPTYPE_UDPPORTMAPPING);
    }

    int wait_for(int type) {
        int result = NATPMP_TRYAGAIN;
        for (const Time deadline = Clock::now() + time_to_answer;
             result == NATPMP_TRYAGAIN && Clock::now() < deadline;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            result = readnatpmpresponseorretry(&client_, &answer_);
        }
        // A late answer to an earlier question is no answer to this one.
        return result == 0 && answer_.type != type ? NATPMP_TRYAGAIN : result;
    }

    natpmp_t client_{};
    natpmpresp_t answer_{};
    bool has_gateway_ = false;
};

}  // namespace

bool speaks_nat_pmp() {
    return true;
}

std::unique_ptr<Router> find_nat_pmp_router() {
    auto router = std::make_unique<NatPmpRouter>();
    return router->answers() ? std::move(router) : nullptr;
}

}  // namespace kickabout
