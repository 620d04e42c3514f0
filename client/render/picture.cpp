#include "client/render/picture.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "shared/content/catalogue.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

Sdl<SDL_Surface> decode(const ImageFile& file) {
    Sdl<SDL_Surface> surface(IMG_Load(file.path.string().c_str()));
    if (!surface) {
        log_warning(fmt::format("{}: {}; playing on without it", file.path.string(), SDL_GetError()));
        return nullptr;
    }
    if (const std::optional<Rgba>& key = file.transparent_colour) {
        surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0));
        if (surface)
            SDL_SetColorKey(surface.get(), SDL_TRUE, SDL_MapRGB(surface->format, key->r, key->g, key->b));
    }
    SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_NONE);
    return surface;
}

Sdl<SDL_Surface> decode_on_own_thread(const ImageFile& file) {
    Sdl<SDL_Surface> surface = decode(file);
    SDL_TLSCleanup();  // SDL frees a thread's last error only if it made the thread
    return surface;
}

int last_id = 0;

}  // namespace

Picture::Picture(const ImageFile& file)
    : id_(++last_id), surface_(std::async(std::launch::async, decode_on_own_thread, file)) {}

bool Picture::loading() const {
    return surface_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

std::shared_ptr<const Picture> Pictures::load(const ImageFile& file) {
    Key key{file.path, std::nullopt};
    if (file.transparent_colour) key.second = std::bit_cast<int>(*file.transparent_colour);
    std::shared_ptr<const Picture> picture = pictures_[key].lock();
    if (!picture) pictures_[key] = picture = std::make_shared<Picture>(file);
    return picture;
}

std::vector<std::shared_ptr<const Picture>> Pictures::load(const std::vector<ImageFile>& files) {
    std::vector<std::shared_ptr<const Picture>> pictures;
    pictures.reserve(files.size());
    for (const ImageFile& file : files) pictures.push_back(load(file));
    return pictures;
}

std::shared_ptr<const Picture> Pictures::load_sprite(std::string_view name) {
    return load(ImageFile{Catalogue::shipped_folder() / fmt::format("sprites/{}.png", name)});
}

bool any_loading(const std::vector<std::shared_ptr<const Picture>>& pictures) {
    return std::ranges::any_of(pictures, &Picture::loading);
}

}  // namespace kickabout
