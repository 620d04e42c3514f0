#include "server/ops/admin/commands.hpp"

#include "server/ops/admin/people.hpp"
#include "server/ops/api/json.hpp"
#include "server/ops/result_text.hpp"
#include "shared/system/log.hpp"
#include "shared/system/platform.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

CommandReply reply_of(CommandReply::Outcome outcome, const std::string& words) {
    const std::string text = to_plain_text(words, max_line_characters);
    return {outcome, text, text_of({{outcome == CommandReply::Outcome::done ? "message" : "error", text}})};
}

}  // namespace

CommandReply Commands::run(const std::string& line, std::string_view origin) {
    return run([&] { return Command::parse(line, {std::string(origin)}); });
}

CommandReply Commands::run(const std::function<Command()>& make) try {
    const Command command = make();
    const CommandSpec& spec = command.spec();
    const Issuer& issuer = command.issuer();
    command.check_right();
    if (spec.effect == CommandSpec::Effect::reads) {
        Queries::Answer answer = queries_.answer(command);
        return {CommandReply::Outcome::done, std::move(answer.text), std::move(answer.json)};
    }
    const bool is_ours = spec.scope == CommandSpec::Scope::server;
    const std::string text = is_ours ? change(command) : controls_.carry_out(command);
    if (is_ours && spec.effect == CommandSpec::Effect::is_recorded)
        controls_.publish({issuer.name, issuer.key, spec.name, text, command.text("reason")});
    if (!issuer.is_in_game()) log_info(fmt::format("admin ({}): {}", issuer.name, text));
    return reply_of(CommandReply::Outcome::done, text);
} catch (const UsageError& error) {
    return reply_of(CommandReply::Outcome::misused, error.what());
} catch (const std::exception& error) {
    return reply_of(CommandReply::Outcome::failed, error.what());
}

std::string Commands::change(const Command& command) {
    const std::string &name = command.name(), text = command.text("text");
    if (name == "kick") return moderation_.kick(command);
    if (name == "ban" || name == "unban") {
        std::string reply = name == "ban" ? moderation_.ban(command) : moderation_.unban(command);
        on_league_changed();  // since a ban for good takes someone out of the table
        return reply;
    }
    if (name == "void-result") return void_result(command);
    if (name == "mute") return membership_.mute(command);
    if (name == "unmute") return membership_.unmute(command);
    if (name == "allow") return membership_.allow(command);
    if (name == "let-in") return membership_.let_in(command);
    if (name == "disallow") return membership_.disallow(command);
    if (name == "grant") return membership_.grant(command);
    if (name == "revoke") return membership_.revoke(command);
    if (name == "close-season") return close_season();
    if (name == "reload") return reload();
    if (name == "drain") return controls_.drain();
    if (name == "backup") return back_up(controls_.files(), with_home_expanded(command.text("dir")));
    if (name == "restore")
        throw std::runtime_error("stop the server, then run: kickabout-server admin restore DIR");
    if (name == "tell") {
        const PersonStatus person = person_present(command.text("player"), controls_);
        controls_.tell(person.id, text);
        return fmt::format("told {}: {}", person.name, text);
    }
    controls_.say(text);
    return "said: " + text;
}

std::string Commands::reload() {
    std::string report = controls_.reload();
    on_league_changed();
    try {
        moderation_.enforce_bans();
    } catch (const std::runtime_error& error) {
        return fmt::format("{}; the bans could not be read again: {}", report, error.what());
    }
    return report;
}

std::string Commands::void_result(const Command& command) {
    const int id = command.number("id", 1, INT32_MAX);
    const std::optional<PublicKey>& key = command.issuer().key;
    if (const auto match = key ? store_.results.find(id) : std::nullopt; match && match->rated) {
        const std::optional<Team> winner = match->result.winner();
        const auto is_their_loss = [&](const MatchResult::Entry& entry) {
            return entry.key == key && (entry.walked_out || (winner && team_of(entry.seat) != winner));
        };
        if (std::ranges::any_of(match->result.entries, is_their_loss))
            throw std::runtime_error("you can't void a match that you lost");
    }
    const StoredMatch match = store_.void_result(id);
    on_league_changed();
    return fmt::format("voided match {}: {}{}", id, outcome_of(match.result),
                       match.cup.empty() ? "" : "; its tie stands, unless cup-result changes it");
}

std::string Commands::close_season() {
    constexpr int most_named = 8;
    int season = 0;
    std::vector<std::string> leaders;
    store_or_say_why(store_, [&] {
        season = store_.ratings.close_season();
        for (const StoredRating& row : store_.ratings.table(season - 1, most_named)) {
            if (row.place == 1) leaders.push_back(row.name);
        }
    });
    on_league_changed();
    const std::string winner = leaders.empty() ? "" : fmt::format(", won by {}", fmt::join(leaders, " and "));
    controls_.say(fmt::format("Season {} is over{}. Season {} begins now.", season - 1, winner, season));
    return fmt::format("closed season {}{}", season - 1, winner);
}

}  // namespace kickabout
