#pragma once

#include "client/inspect/report.hpp"
#include "shared/content/map_entry.hpp"
#include "shared/content/rules_file.hpp"

// Each adds to a report what there is to say of one kind of content.
namespace kickabout {

void describe_map(const TiledMap& map, Report& report);
// What the game made of the map, which shows up a misspelt layer name or class.
void describe_map_entry(const MapEntry& entry, Report& report);
void describe_sheet(const SpriteSheet& sheet, Report& report);
void describe_character(const Character& character, Report& report);
void describe_rules(const RulesEntry& entry, Report& report);

}  // namespace kickabout
