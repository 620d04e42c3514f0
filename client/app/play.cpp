#include "client/app/play.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

#include "client/app/pages/pages.hpp"
#include "client/app/saves.hpp"
#include "client/app/status_line.hpp"
#include "client/app/title.hpp"
#include "client/ui/chat_view.hpp"
#include "client/ui/league_board.hpp"
#include "client/ui/quick_chat.hpp"
#include "shared/net/room_link.hpp"
#include "shared/system/log.hpp"

namespace kickabout {

Play::Play(Shell& shell, const Destination& destination)
    : shell_(shell),
      connection_(destination, shell.players(), shell.flags.faults, shell.catalogue, *this),
      chat_(destination.request.bots),
      recording_(make_recording(shell)) {
    if (shell.flags.autoplay) autopilot_.emplace(std::random_device{}());
    warn_player(shell, connection_.identity().warning);
    shell.pages.open(cancel_page(shell));
}

void Play::handle(const SDL_Event& event) {
    if (!entered_) return;
    const SDL_Keycode key = key_pressed_in(event);
    const int button = button_pressed_in(event);
    const TouchPad& touch = shell_.couch.touch();
    const auto toggle = [this](Page page) {
        page.passive = true;
        shell_.pages.is_showing(page.id) ? shell_.pages.close_all() : shell_.pages.open(page);
    };
    const bool looks_away = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    if (shell_.asks_for_menu(event) || (looks_away && is_alone() && connection_.destination().is_attended))
        shell_.pages.open(pause_page(*this));
    if (key == SDLK_F4 || button == SDL_CONTROLLER_BUTTON_RIGHTSTICK)
        shell_.pages.open(quick_chat_page(*this));
    if (touch.is_tap_on(touch.layout().quick_chat, event)) toggle(quick_chat_page(*this));
    if (key == SDLK_RETURN || touch.is_tap_on(touch.layout().chat, event))
        shell_.pages.open(chat_page(*this));
    if (key == SDLK_TAB || button == SDL_CONTROLLER_BUTTON_BACK) toggle(scoreboard_page(*this));
    if ((key == SDLK_F1 || button == SDL_CONTROLLER_BUTTON_LEFTSTICK) && is_asked_if_ready()) toggle_ready();
    // A stick is clicked by accident in the heat of a match, so agreeing takes a key or the menu.
    if (key == SDLK_F1 && is_asked_to_agree()) command("agree");
    if (key == SDLK_F3) toggle(network_page(*this));
    if (key == SDLK_F5 && connection_.local_server()) reload_content();
}

void Play::update(Time now) {
    if (entered_) follow_menus();
    connection_.update(now);
    if (const std::optional<Failure>& failure = connection_.failure()) return fail(*failure);
    if (connection_.session() && session().is_waiting_to_be_let_in() &&
        !shell_.pages.is_showing(PageId::failure) && !shell_.next)
        shell_.pages.open(application_page(*this));
    if (!connection_.replica()) return;
    if (!entered_) arrive(now);
    session().limit_input_delay(shell_.settings().max_input_delay);
    if (shell_.window.minimised()) session().set_loading(false);
    if (const std::optional<Welcome>& welcome = session().welcome()) chat_.follow(*welcome);
    if (!paused_ && !replica().room().paused) link_view_.update(session().stats(), now);
    follow_room();
    follow_with_the_address();
    if (!session().lost_since()) {
        if (const std::optional<Refusal> refusal = std::exchange(unanswered_, std::nullopt)) answer(*refusal);
    }
    if (const bool inviting = shell_.pages.is_showing(PageId::invitation);
        std::exchange(inviting_, inviting) != inviting)
        session().ask(Inviting{inviting});
    LocalServer* own_server = connection_.local_server();
    if (const auto listing = own_server ? own_server->take_listing() : std::nullopt)
        shell_.pages.open(listing_page(*listing));
}

std::string Play::link_tail(bool to_watch) {
    RoomRequest room = replica().room().reopen;
    room.room = replica().room().room;
    room.invite = replica().room().invite;
    return link_tail_for(room, to_watch, session().welcome().value_or(Welcome{}).invite);
}

// A reload then asks for the very seat that is being held.
void Play::follow_with_the_address() {
    const RosterPerson* me = session().own_entry();
    if (!me) return;
    const Phase phase = replica().confirmed().phase;
    in_a_match_ = me->seated && info_of(replica().stage().mode).has_results() && phase != Phase::warmup &&
                  phase != Phase::over;
    if (!connection_.destination().server) return;
    const std::string address = link_tail(me->seat_choice == SeatChoice::watch && !room_state().locked);
    if (std::exchange(address_, address) != address) show_in_address(address);
}

void Play::follow_room() {
    const std::string& room = replica().room().room;
    for (const std::string& line : comings_.follow(room, replica().roster())) heard({.text = line});
    // Whoever is called to a cup tie must not miss it behind a menu.
    if (!replica().roster().people.empty() && std::exchange(room_, room) != room && room_state().is_tie)
        shell_.pages.close_all();
}

void Play::command(const std::string& line) {
    session().ask(CommandText{to_plain_text(line, CommandText::max_characters)});
    listings_.league.make_stale();
    listings_.moderation.make_stale();
    awaits_pages_ = line == "pages";
}

void Play::submit(const std::string& text) {
    awaits_pages_ = lowered(std::string(trimmed(text))) == "/pages";
    has_agreed_ = false;
    chat_.submit(text, session(), Clock::now());
}

bool Play::is_asked_if_ready() {
    return room_state().holding && room_state().ready_check && session().own_entry() &&
           session().own_entry()->seated;
}

void Play::toggle_ready() {
    command(room_state().is_ready(session().own_entry()->id) ? "unready" : "ready");
}

bool Play::is_asked_to_agree() {
    const std::optional<Proposal>& proposal = room_state().proposal;
    const RosterPerson* me = session().own_entry();
    return proposal && me && std::ranges::count(proposal->awaited, me->id) > 0;
}

bool Play::may_end_the_pause() {
    const RoomState& state = room_state();
    const RosterPerson* me = session().own_entry();
    return state.paused && !state.outage && state.resumes_in == 0 &&
           (session().runs_the_room() || (me && me->seated && state.pause_left == 0));
}

void Play::arrive(Time now) {
    entered_ = now;
    shell_.pages.close_all();
    // A game that was restarted finds the whole couch's seats kept.
    if (const int seats = static_cast<int>(replica().room().seats.size()); seats > shell_.couch.players()) {
        shell_.couch.set_players(seats);
        session().change_players(shell_.players());
    }
    const Destination& destination = connection_.destination();
    if (destination.server && !destination.from_link && !shell_.flags.unattended())
        shell_.settings().note_server(destination.server->to_string());
    warn_of_unknown_character();
    if (destination.hosting) shell_.pages.open(invitation_page(*this));
    if (destination.server && !destination.from_flags && replica().stage().mode == Mode::clubhouse)
        shell_.pages.open(rooms_page(*this));
}

void Play::warn_of_unknown_character() {
    const std::string& wanted = shell_.flags.profile.character;
    const Catalogue& catalogue = *connection_.downloader().catalogue();
    const auto has_it = [&](Mode mode) {
        return catalogue.find_character(info_of(mode).character_kind, wanted);
    };
    if (wanted.empty() || std::ranges::any_of(all_modes, has_it)) return;
    const std::string_view kind = info_of(replica().stage().mode).character_kind;
    log_warning(fmt::format("there is no character '{}'; the {}s are: {}", wanted, kind,
                            fmt::join(catalogue.character_ids(kind), ", ")));
}

void Play::fail(const Failure& failure) {
    const Destination& destination = connection_.destination();
    if (destination.from_flags && !destination.from_link && (!entered_ || shell_.flags.unattended())) {
        shell_.fatal_error = ClientFlags::explain(failure);
        shell_.quitting = true;
        return;
    }
    log_warning(failure.text);
    shell_.start<Title>(std::optional(FailedConnection{failure, destination}));
}

// Alone, a menu stops the game.
void Play::follow_menus() {
    const bool pause = is_alone() && shell_.pages.has_devices() && !shell_.pages.is_showing(PageId::network);
    if (std::exchange(paused_, pause) != pause) connection_.local_server()->set_paused(pause);
    if (pause) session().pause();
    const bool draws_own_pointer =
        info_of(replica().stage().mode).uses_pointer && !autopilot_ && shell_.pages.empty();
    SDL_ShowCursor(draws_own_pointer ? SDL_DISABLE : SDL_ENABLE);
}

void Play::go_to(Mode mode) {
    request_room({.mode = mode, .bots = connection_.destination().request.bots});
}

void Play::go_to(const std::string& room) {
    request_room({.room = room, .bots = connection_.destination().request.bots});
}

void Play::request_room(const RoomRequest& request, SeatChoice seat_choice, bool has_agreed) {
    shell_.pages.close_all();
    if (session().lost_since()) return shell_.notify("The link is down. Try again once it is back.");
    has_agreed_ = has_agreed;
    session().change_room(request, seat_choice, has_agreed);
}

void Play::reload_content() {
    try {
        shell_.load_content();
        connection_.reload(shell_.catalogue);
        shell_.notify(shell_.catalogue->problems().empty() ? "Content reloaded"
                                                           : shell_.catalogue->problems().front());
    } catch (const std::runtime_error& error) {
        shell_.notify(error.what());
    }
}

void Play::draw(double elapsed) {
    Replica* replica = connection_.replica();
    if (!replica || !connection_.downloader().has_map(replica->room().map)) return draw_progress();
    const bool still = paused_ || replica->room().paused || session().lost_since();
    const std::vector<Event> events = replica->take_events();
    const Frame frame{replica->stage(),    replica->drawn_world(), replica->positions(),
                      replica->roster(),   replica->room().seats,  events,
                      replica->fraction(), still ? 0 : elapsed,    &replica->confirmed()};
    SceneOptions options = shell_.options_for_play();
    options.ghosts = shell_.pages.is_showing(PageId::network);
    if (!view_.draw(shell_.canvas, frame, replica->room().map, connection_.downloader().catalogue(), options))
        return draw_progress();
    still ? shell_.audio.hush() : shell_.audio.follow(frame, client_mode(frame.stage.mode));
    if (shell_.trace) shell_.trace->drawn(*replica);

    session().set_loading(false);
    draw_overlay(frame, options.hud);
}

void Play::draw_overlay(const Frame& frame, bool hud) {
    Canvas& canvas = shell_.canvas;
    if (hud) {
        if (frame.stage.mode == Mode::clubhouse && !is_alone()) draw_league_board(canvas, league());
        draw_quick_chat(canvas, chat_, Clock::now(), frame, view_.scene()->camera(), view_.scene()->props());
    }

    shell_.draw_touch(frame.stage.mode, !frame.own_seats.empty(), hud);
    if (!hud) return;
    draw_ping(canvas, session().stats().recent_ping_ms, top_of_ping(*this));
    link_view_.draw_warning(canvas, top_of_ping(*this));
    const bool history = shell_.pages.is_showing(PageId::chat);
    draw_chat(canvas, chat_, Clock::now(), history, room_for_chat(*this, history));
    view_.scene()->draw_on_top(canvas, frame);
    draw_status(*this);
}

void Play::draw_progress() {
    const Progress progress = downloads();
    const double seconds = to_seconds(Clock::now().time_since_epoch()), wanted = progress.wanted,
                 done = progress.done;
    const std::optional<HostAndPort>& server = connection_.destination().server;
    if (progress.busy() && connection_.replica()) session().set_loading(true);
    if (progress.busy())
        return draw_waiting_screen(shell_.canvas,
                                   fmt::format("Downloading {:.1f} of {:.1f} MB", done / 1e6, wanted / 1e6),
                                   seconds, done / wanted);
    draw_waiting_screen(shell_.canvas, server && !entered_ ? "Connecting to " + server->host : "Loading",
                        seconds);
}

void Play::finish() {
    SDL_ShowCursor(SDL_ENABLE);
    // After a failure the address stays, so that a reload tries again.
    if (!address_.empty() && !connection_.failure()) show_in_address("");
    connection_.leave();
}

void Play::entered(const Replica& replica) {
    if (recording_) recording_->enter(replica.room());
    if (autopilot_) autopilot_->entered(replica);
}

Input Play::input_for(const Replica& replica, int local_player) {
    if (autopilot_) return autopilot_->input_for(replica, local_player);
    Input input = shell_.take_input(local_player);
    if (!shell_.settings().goal_replays) {
        client_mode(replica.stage().mode)
            .skip_instant_replay(replica.world(), replica.room().seats[local_player], input);
    }
    if (local_player > 0 || !view_.scene()) return input;
    if (info_of(replica.stage().mode).uses_pointer)
        input.pointer = take_pointer(view_.scene()->camera()).value_or(Pointer{});
    return input;
}

std::optional<Pointer> Play::take_pointer(const View& camera) {
    const auto at = [&](Point pixel, bool down) {
        const Point place = camera.from_pixels(pixel - Point::from({shell_.canvas.scene_area().x, 0}));
        return Pointer::at(std::lround(place.x), std::lround(place.y), down);
    };
    if (shell_.couch.last_used() == Device::touch) {
        const std::optional<TouchPad::Pointing> finger = shell_.couch.touch().take_pointer();
        const PixelSize window = shell_.canvas.size();
        return finger ? std::optional(at({finger->place.x * window.width, finger->place.y * window.height},
                                         finger->down))
                      : std::nullopt;
    }
    const std::optional<Mouse::Reading> mouse = shell_.couch.take_pointer();
    if (!mouse) return std::nullopt;
    return at(Point::from({mouse->x, mouse->y}) * shell_.window.pixels_per_point(), mouse->down);
}

void Play::predicted(const Replica& replica, const World& world) {
    if (shell_.trace) shell_.trace->predicted(replica, world);
}

void Play::confirmed(const Replica& replica, const World& world) {
    if (shell_.trace) shell_.trace->confirmed(replica, world);
    const bool just_ended =
        std::exchange(confirmed_phase_, world.phase) != Phase::over && world.phase == Phase::over;
    if (just_ended && shell_.pages.is_showing(PageId::scoreboard) && !shell_.pages.has_devices())
        shell_.pages.close_all();  // it would hide the result
    const Downloader& downloader = connection_.downloader();
    if (recording_ && downloader.has_map(replica.room().map))
        recording_->add(replica, world, downloader.catalogue());
}

void Play::heard(const ChatLine& line) {
    const bool is_a_link = line.text.starts_with("http://") || line.text.starts_with("https://");
    if (line.from == 0 && is_a_link && std::exchange(awaits_pages_, false))
        return shell_.pages.open(link_page(shell_, "The league's pages", line.text));
    chat_.hear(line, Clock::now());
    if (!chat_.muted(line.from)) shell_.audio.play(Cue::chat);
}

void Play::refused(const Refusal& refusal) {
    shell_.audio.play(Cue::menu_refuse);
    // There may have been no seat for a player who was added to the couch.
    if (const int seats = connection_.replica() ? static_cast<int>(replica().room().seats.size()) : 0;
        seats > 0 && seats < shell_.couch.players()) {
        shell_.couch.set_players(seats);
        session().change_players(shell_.players());
    }
    if (refusal.wants_password || refusal.wants_consent) {
        unanswered_ = refusal;
    } else {
        shell_.notify(as_sentence(refusal.reason));
    }
}

void Play::answer(const Refusal& refusal) {
    if (refusal.wants_consent) return shell_.pages.open(leaving_page(*this, refusal.reason));
    shell_.ask({"Room password", "", max_password_characters, as_sentence(refusal.reason), true},
               [this, request = session().last_request(),
                seat_choice = session().last_seat_request()](const std::string& password) mutable {
                   request.password = password;
                   request_room(request, seat_choice, has_agreed_);
               });
}

}  // namespace kickabout
