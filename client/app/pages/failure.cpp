#include "client/app/pages/pages.hpp"
#include "client/app/play.hpp"

namespace kickabout {

void open_failure_page(Shell& shell, const FailedConnection& failed) {
    const std::string text = as_sentence(failed.failure.text);
    Destination again = retry_of(failed);
    shell.audio.play(Cue::menu_refuse);
    if (failed.failure.cause == Failure::Cause::password) {
        return shell.ask(
            {"Password", "", max_password_characters, text, true},
            [&shell, again, of_room = failed.failure.of_room](const std::string& password) mutable {
                (of_room ? again.request.password : again.password) = password;
                shell.start<Play>(again);
            });
    }
    const bool key_changed = failed.failure.cause == Failure::Cause::changed_key;
    const auto show = [&shell, text, again, key_changed](Menu& menu) {
        menu.note(text, palette::white, 21);
        if (key_changed)
            menu.note(
                "The host may have set it up afresh, or someone may be posing as it. If in doubt, ask the "
                "host.");
        menu.row(again.server ? 2 : 1);
        if (menu.button("Back")) menu.close();
        if (again.server && menu.button(key_changed ? "Trust the new key" : "Try again"))
            shell.start<Play>(again);
    };
    shell.pages.open({PageId::failure, key_changed ? "Is it the same server?" : "That didn't work", show});
}

std::string as_sentence(std::string text) {
    text = to_plain_text(text, 2 * max_reason_characters);
    const bool starts_with_a_word = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == text.find(' ');
    if (!text.empty() && starts_with_a_word) text.front() = static_cast<char>(std::toupper(text.front()));
    return text + ".";
}

}  // namespace kickabout
