#include "client/render/decoding.hpp"

#include "client/render/image_data.hpp"
#include "shared/content/placeholder.hpp"
#include "shared/content/published_art.hpp"

namespace kickabout {
namespace {

page::Value start_decoding(const Bytes& file) {
    const page::Value pictures = page::part("pictures");
    const std::optional<Blob> blob = blob_behind_placeholder(file);
    return blob ? pictures.call<page::Value>("fetch", to_hex(blob->digest), blob->size)
                : pictures.call<page::Value>("decode", page::view_of(file));
}

}  // namespace

struct Decoding::Job {
    page::Value handle;
};

Decoding::Decoding(const std::filesystem::path& file)
    : job_(std::make_unique<Job>(Job{start_decoding(bytes_of(file).value_or(Bytes{}))})) {}

Decoding::~Decoding() = default;

bool Decoding::done() const {
    return job_->handle["done"].as<bool>();
}

Sdl<SDL_Surface> Decoding::take() {
    if (const page::Value image = job_->handle["image"]; !image.isUndefined()) return surface_of(image);
    SDL_SetError("%s", job_->handle["error"].as<std::string>().c_str());
    return nullptr;
}

bool Decoding::can_wait() {
    return false;
}

Progress Decoding::downloads() {
    const page::Value pictures = page::part("pictures");
    return {pictures["bytesDone"].as<std::uint32_t>(), pictures["bytesWanted"].as<std::uint32_t>()};
}

bool Decoding::downloads_are_failing() {
    return page::part("pictures")["failing"].as<bool>();
}

}  // namespace kickabout
