#include "client/hosting/hosted_league.hpp"

#include <fmt/format.h>

#include <utility>

#include "shared/system/folders.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

// Why that command can't work in a game that is hosted from the menu, or nothing.
std::string refusal_of(const Command& command, const League& league) {
    const std::string& name = command.name();
    if (name == "pages" && league.links.site.empty())
        return "This game has pages only when it is hosted with “Friends can join in a browser”.";
    if (command.issuer().rank != Rank::admin) return {};
    if (name == "reload") return "This game has no config to read again. F5 reloads its content.";
    if (name == "drain") return "To end this game, choose “Stop hosting” in the menu.";
    if (name == "restore")
        return fmt::format("Stop hosting, then run: kickabout-server admin restore DIR --data-dir {}",
                           league.folder.path().string());
    return {};
}

}  // namespace

HostedLeague::HostedLeague(const std::shared_ptr<const Catalogue>& catalogue) {
    const std::filesystem::path home = user_folder(UserFolder::data), usual = home / "host";
    const auto open = [&](const std::filesystem::path& folder) {
        folder_ =
            std::make_unique<DataFolder>(folder, DataFolder::IfInUse::take_another, home / "host-identity");
        league_ = std::make_unique<League>(*folder_, catalogue);
    };
    try {
        open(usual);
        if (folder_->path() != usual)
            warning_ = fmt::format(
                "Another copy of the game is hosting your league. This one has its own results, bans "
                "and moderators, in {}.",
                folder_->path().string());
    } catch (const std::runtime_error& error) {
        warning_ = fmt::format(
            "Your league can't be opened, so its bans don't apply and this game will keep nothing: {}.",
            error.what());
        open(stand_in_.path());
    }
    if (!warning_.empty()) log_warning(warning_);
    folder_->log_what_is_new();
}

void HostedLeague::answer(LeagueService& service, const Command& command) {
    std::string text = refusal_of(command, *league_);
    if (text.empty()) text = service.commands().run([&] { return command; }).text;
    if (command.issuer().rank != Rank::admin || is_plain_text(text, max_chat_characters))
        return service.controls().tell(command.issuer().person, text);
    const std::lock_guard lock(mutex_);
    listing_ = Listing{command.name(), text};
}

std::optional<Listing> HostedLeague::take_listing() {
    const std::lock_guard lock(mutex_);
    return std::exchange(listing_, std::nullopt);
}

}  // namespace kickabout
