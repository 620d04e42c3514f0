#pragma once

#include "client/render/canvas.hpp"
#include "shared/protocol/listing_messages.hpp"

namespace kickabout {

// Draws the clubhouse's notice board in a corner of the screen: the cup, the top of the table and the
// records.
void draw_league_board(Canvas& canvas, const LeagueListing& league);

}  // namespace kickabout
