#pragma once

#include "server/commands/command.hpp"
#include "server/lobby/cup_runner.hpp"

namespace kickabout {

// Opening a cup, signing up for it, the draw, and corrections.
class CupCommands {
public:
    CupCommands(const ServerContent& content, const Club& club, SessionTable& sessions,
                const RoomSummaries& rooms, CupRunner& runner, std::uint32_t seed)
        : content_(content),
          club_(club),
          sessions_(sessions),
          rooms_(rooms),
          runner_(runner),
          random_{seed} {}

    // Returns a line for whoever asked. Throws a UsageError or a std::runtime_error.
    std::string carry_out(const Command& command);
    // For someone who is banned for good. It does nothing unless they are in a cup that is still open.
    void take_out(const PublicKey& key);

private:
    void check_is_not_playing_a_tie(const Issuer& issuer) const;
    // A copy of the latest, if it is in one of those phases.
    Cup cup_in(std::initializer_list<CupPhase> phases) const;

    std::string open(const Command& command);
    std::string sign_up(const PlayerSession& player, const std::string& team);
    std::string withdraw(const PlayerSession& player);
    std::string drop(const Command& command);
    std::string start();
    std::string resume();
    std::string correct(const Command& command);
    std::string cancel();

    const ServerContent& content_;
    const Club& club_;
    SessionTable& sessions_;
    const RoomSummaries& rooms_;
    CupRunner& runner_;
    Random random_;
};

}  // namespace kickabout
