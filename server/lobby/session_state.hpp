#pragma once

#include <optional>

// The life of a session on the server. docs/architecture.md draws it.
namespace kickabout {

enum class SessionState {
    greeting,     // has sent a login
    downloading,  // welcomed, and in no room
    in_room,
    held,      // the link has gone, and the seat is kept
    resuming,  // on a new link, and has yet to say whether it wants that seat
    gone
};

enum class SessionChange { linked, joined, link_lost, room_lost, ended };

// Nothing if that can't happen in that state.
constexpr std::optional<SessionState> state_after(SessionState state, SessionChange change) {
    using enum SessionState;
    const bool has_room = state == in_room || state == held || state == resuming;
    if (state == gone) return std::nullopt;
    switch (change) {
        case SessionChange::linked:
            return has_room ? resuming : downloading;
        case SessionChange::joined:
            return state == greeting || state == held ? std::nullopt : std::optional(in_room);
        case SessionChange::link_lost:
            return state == held ? std::nullopt : std::optional(has_room ? held : gone);
        case SessionChange::room_lost:
            return has_room ? std::optional(state == held ? gone : downloading) : std::nullopt;
        case SessionChange::ended:
            return gone;
    }
    return std::nullopt;
}

}  // namespace kickabout
