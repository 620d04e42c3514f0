#pragma once

#include "client/render/sdl.hpp"
#include "shared/system/progress.hpp"

namespace kickabout {

// A PNG being decoded in the background.
class Decoding {
public:
    explicit Decoding(const std::filesystem::path& file);
    ~Decoding();

    bool done() const;
    // Once. Null if the file was unusable, with the cause in SDL_GetError.
    Sdl<SDL_Surface> take();
    // Whether `take` may be called before it is done.
    static bool can_wait();

    // Of the shipped pictures that a browser is fetching in order to decode them.
    static Progress downloads();
    // Whether any of those has failed to come, and is being tried again.
    static bool downloads_are_failing();

private:
    struct Job;
    std::unique_ptr<Job> job_;
};

}  // namespace kickabout
