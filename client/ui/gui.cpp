#include "client/ui/gui.hpp"

#include <SDL.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "shared/system/folders.hpp"

namespace kickabout {
namespace {

constexpr float edited_text_size = 27;
// Latin, Greek, Cyrillic and punctuation.
constexpr std::array<ImWchar, 9> glyph_ranges{0x20, 0x24f, 0x370, 0x52f, 0x1e00, 0x1eff, 0x2010, 0x20bf, 0};

ImVec4 imgui_colour(Rgba colour) {
    return ImColor(colour.r, colour.g, colour.b, colour.a);
}

void apply_theme(ImGuiStyle& style) {
    std::ranges::fill(style.Colors, ImVec4{});
    style.Colors[ImGuiCol_Text] = imgui_colour(palette::ink);
    style.Colors[ImGuiCol_TextSelectedBg] = imgui_colour(palette::yellow);
    style.Colors[ImGuiCol_ScrollbarGrab] = imgui_colour(palette::mist);
    style.Colors[ImGuiCol_ScrollbarGrabHovered] = style.Colors[ImGuiCol_ScrollbarGrabActive] =
        imgui_colour(palette::yellow);
    style.WindowPadding = style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    style.ItemSpacing = {10, 8};
    style.ScrollbarSize = 16;
    style.ScrollbarRounding = 8;
}

const char* read_clipboard(void*) {
    static std::unique_ptr<char, void (*)(void*)> text(nullptr, SDL_free);
    text.reset(SDL_GetClipboardText());
    return text.get();
}

}  // namespace

Gui::Gui(SDL_Renderer* renderer) : renderer_(renderer) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags = ImGuiConfigFlags_NavEnableGamepad;
    io.BackendFlags = ImGuiBackendFlags_HasGamepad;
    io.GetClipboardTextFn = read_clipboard;
    io.SetClipboardTextFn = [](void*, const char* text) { SDL_SetClipboardText(text); };
    apply_theme(ImGui::GetStyle());
}

Gui::~Gui() {
    ImGui::DestroyContext();
}

void Gui::begin_frame(const View& view, double elapsed) {
    if (std::exchange(scale_, view.scale) != view.scale) load_font();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(view.visible.width), static_cast<float>(view.visible.height)};
    io.DeltaTime = static_cast<float>(std::max(elapsed, 1e-4));
    // One item always has the focus, even after a click.
    ImGui::GetCurrentContext()->NavDisableHighlight = false;
    ImGui::NewFrame();
}

void Gui::load_font() {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    ImFontConfig config;
    config.OversampleH = 1;
    const float pixels = std::max(6.0F, std::round(edited_text_size * static_cast<float>(scale_)));
    io.Fonts->AddFontFromFileTTF((data_folder() / "font.ttf").string().c_str(), pixels, &config,
                                 glyph_ranges.data());
    io.FontGlobalScale = 1 / static_cast<float>(scale_);
    unsigned char* rgba = nullptr;
    int width = 0, height = 0;
    io.Fonts->GetTexDataAsRGBA32(&rgba, &width, &height);
    font_.reset(
        SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height));
    SDL_UpdateTexture(font_.get(), nullptr, rgba, 4 * width);
    SDL_SetTextureBlendMode(font_.get(), SDL_BLENDMODE_BLEND);
}

void Gui::end_frame() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (ImDrawList* list : std::span(data.CmdLists, data.CmdListsCount)) {
        for (ImDrawVert& vertex : list->VtxBuffer)
            vertex.pos = {std::round(vertex.pos.x * static_cast<float>(scale_)),
                          std::round(vertex.pos.y * static_cast<float>(scale_))};
        for (const ImDrawCmd& command : list->CmdBuffer) {
            if (command.ElemCount == 0) continue;
            const ImVec4& edges = command.ClipRect;
            const ImDrawVert& first = list->VtxBuffer.front();
            clip(Rect{edges.x, edges.y, edges.z - edges.x, edges.w - edges.y});
            SDL_RenderGeometryRaw(renderer_, font_.get(), &first.pos.x, sizeof first,
                                  reinterpret_cast<const SDL_Color*>(&first.col), sizeof first, &first.uv.x,
                                  sizeof first, list->VtxBuffer.Size,
                                  list->IdxBuffer.Data + command.IdxOffset,
                                  static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
        }
    }
    clip({});
}

void Gui::clip(std::optional<Rect> place) const {
    if (!place) return void(SDL_RenderSetClipRect(renderer_, nullptr));
    const auto pixels = [this](double units) { return static_cast<int>(std::lround(units * scale_)); };
    const SDL_Rect area{pixels(place->x), pixels(place->y), pixels(place->width), pixels(place->height)};
    SDL_RenderSetClipRect(renderer_, &area);
}

}  // namespace kickabout
