#pragma once

#include "shared/content/catalogue.hpp"
#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {

// A host's --content folder.
class CustomContent : public ContentFolder {
protected:
    // A castle level of two tiles by two, whose floor is of two different tiles.
    void write_level(const std::filesystem::path& name, const std::string& objects = "",
                     const std::string& image = "") const {
        const std::string picture =
            image.empty() ? "" : R"(<imagelayer name="sky"><image source=")" + image + R"("/></imagelayer>)";
        write_png(name.parent_path() / "tiles.png", 128, 64);
        write(name, R"(<map orientation="orthogonal" width="2" height="2" tilewidth="64" tileheight="64">
            <properties><property name="mode" value="castle"/></properties>
            <tileset firstgid="1" tilewidth="64" tileheight="64"><image source="tiles.png"/></tileset>)" +
                        picture + R"(
            <layer name="Collisions" width="2" height="2"><data encoding="csv">0,0,1,2</data></layer>
            <objectgroup><object type="spawn" x="30" y="64"/><object type="finish" x="100" y="0" width="9" height="64"/>)" +
                        objects + "</objectgroup></map>");
    }

    Catalogue load() const { return Catalogue::shipped_and(root); }
};

}  // namespace kickabout
