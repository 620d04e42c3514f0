#include "client/input/touch_pad.hpp"

#include <utility>

namespace kickabout {

void TouchPad::set_layout(TouchLayout layout, bool pointing) {
    layout_ = std::move(layout);
    slack_ = pointing ? 1.1 : 1.9;
}

void TouchPad::handle(const SDL_Event& event) {
    if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION) return;
    const SDL_TouchFingerEvent& touch = event.tfinger;
    const ControlSet before = held();
    if (event.type == SDL_FINGERDOWN) fingers_[touch.fingerId] = {job_at(place_of(touch))};
    const auto finger = fingers_.find(touch.fingerId);
    if (finger == fingers_.end()) return;

    finger->second.place = place_of(touch);
    if (finger->second.job == Finger::Job::pointer) {
        pointer_ = {{touch.x, touch.y}, event.type != SDL_FINGERUP};
        if (event.type == SDL_FINGERDOWN) press_ = pointer_;
    }
    if (event.type == SDL_FINGERUP) fingers_.erase(finger);
    pressed_ |= held() & ~before;
}

void TouchPad::release_all() {
    fingers_.clear();
    pressed_.reset();
    pointer_ = press_ = std::nullopt;
}

bool TouchPad::is_tap_on(const Disc& disc, const SDL_Event& event) const {
    return event.type == SDL_FINGERDOWN && !is_within(place_of(event.tfinger), covered_) &&
           disc.reach_of(place_of(event.tfinger)) < 1.2;
}

Reading TouchPad::take_reading() {
    return {held(), std::exchange(pressed_, {})};
}

// A lifted finger is reported once, so that what it held is let go there.
std::optional<TouchPad::Pointing> TouchPad::take_pointer() {
    if (press_) return std::exchange(press_, std::nullopt);
    return pointer_ && !pointer_->down ? std::exchange(pointer_, std::nullopt) : pointer_;
}

ControlSet TouchPad::held() const {
    ControlSet held;
    for (const auto& entry : fingers_) {
        const TouchLayout::Key* key =
            entry.second.job == Finger::Job::keys ? key_at(entry.second.place) : nullptr;
        for (Control control = 0; key && control < controls.size(); ++control) {
            if (control == key->control || keyed_by(control) == key->control) held.set(control);
        }
    }
    // A sideways push registers more easily, since a thumb that runs to and fro wanders up and down.
    const Point push = stick_push();
    if (std::abs(push.x) > std::max(0.2, 0.4 * std::abs(push.y)))
        held.set(control_for(push.x < 0 ? Arrow::left : Arrow::right));
    if (std::abs(push.y) > std::max(0.4, 0.6 * std::abs(push.x)))
        held.set(control_for(push.y < 0 ? Arrow::up : Arrow::down));
    return held;
}

Point TouchPad::stick_push() const {
    for (const auto& entry : fingers_) {
        if (entry.second.job == Finger::Job::stick)
            return (entry.second.place - layout_.stick.centre) * (1 / layout_.stick.radius);
    }
    return {};
}

TouchPad::Finger::Job TouchPad::job_at(Point place) const {
    if (is_within(place, covered_)) return Finger::Job::none;
    const TouchLayout::Key* key = key_at(place);
    const double to_stick = layout_.stick.reach_of(place);
    if (to_stick < slack_ && (!key || to_stick < key->disc.reach_of(place))) return Finger::Job::stick;
    if (key) return Finger::Job::keys;
    const auto points = [](const auto& entry) { return entry.second.job == Finger::Job::pointer; };
    return std::ranges::any_of(fingers_, points) ? Finger::Job::none : Finger::Job::pointer;
}

const TouchLayout::Key* TouchPad::key_at(Point place) const {
    const auto reach = [place](const TouchLayout::Key& key) { return key.disc.reach_of(place); };
    const auto nearest = std::ranges::min_element(layout_.keys, {}, reach);
    return nearest != layout_.keys.end() && reach(*nearest) < slack_ ? &*nearest : nullptr;
}

}  // namespace kickabout
