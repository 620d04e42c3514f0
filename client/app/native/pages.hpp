#pragma once

#include <filesystem>
#include <memory>

#include "client/app/activity.hpp"
#include "client/app/pages/pages.hpp"

// The pages that only the native game has.
namespace kickabout {

Page host_page(Shell& shell);
Page join_page(Shell& shell);
Page replays_page(Shell& shell);
// Throws if the file can't be played.
std::unique_ptr<Activity> watch_replay(Shell& shell, const std::filesystem::path& file);

}  // namespace kickabout
