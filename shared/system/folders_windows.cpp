#include <shlobj.h>
#include <windows.h>

#include <array>
#include <memory>

#include "shared/system/folders.hpp"

namespace kickabout {

std::filesystem::path data_folder() {
    std::wstring program(32768, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
    return std::filesystem::path(program).parent_path().parent_path() / "share" / "kickabout";
}

std::filesystem::path user_folder(UserFolder kind) {
    constexpr std::array names{"config", "data", "cache"};
    wchar_t* found = nullptr;
    // Only the settings are small enough to roam with the user.
    const HRESULT result = SHGetKnownFolderPath(
        kind == UserFolder::config ? FOLDERID_RoamingAppData : FOLDERID_LocalAppData, 0, nullptr, &found);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(found, CoTaskMemFree);
    return std::filesystem::path(SUCCEEDED(result) ? found : L".") / "Kickabout" /
           names[static_cast<std::size_t>(kind)];
}

}  // namespace kickabout
