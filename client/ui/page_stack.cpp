#include "client/ui/page_stack.hpp"

namespace kickabout {

void PageStack::open(Page page) {
    if (!has_devices()) close_all();
    open_.push_back(std::make_shared<Open>(Open{std::move(page)}));
    input_.settle();
}

void PageStack::close_all() {
    open_.clear();
    input_.clear();
}

void PageStack::handle(const SDL_Event& event) {
    const bool is_mouse = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
    if (has_devices() || (!empty() && is_mouse)) input_.handle(event);
}

void PageStack::show(double elapsed) {
    if (empty()) return;
    const std::shared_ptr<Open> top = open_.back();  // which its own `show` may close
    const double height = top->state.height;
    input_.feed(elapsed, window_.pixels_per_point() / canvas_.view().scale, top->page.typing);
    gui_.begin_frame(canvas_.view(), elapsed);
    {
        Menu menu({gui_, canvas_, input_, audio_, window_.least_menu_scale() > 0}, top->page, top->state);
        top->page.show(menu);
        if (menu.closing()) std::erase(open_, top);
    }
    gui_.end_frame();
    if (empty()) return input_.clear();
    // ImGui would look for the next item from where this one used to be.
    if (top->state.height != height) input_.settle();
    if (open_.back() == top) return;
    open_.back()->state.refocus = true;
    open_.back()->state.focused_label.clear();
    input_.settle();
}

}  // namespace kickabout
