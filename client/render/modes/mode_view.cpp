#include "client/render/modes/mode_view.hpp"

#include "client/render/modes/football_view.hpp"

namespace kickabout {

std::unique_ptr<ModeView> make_mode_view(Mode) {
    return std::make_unique<FootballView>();
}

}  // namespace kickabout
