#pragma once

#include "server/lobby/save.hpp"

// How a save is spelt: as named pieces of JSON, which every later release must read. To change it, raise the
// version, keep reading the earlier ones, and add a sample to tests/stored.
namespace kickabout {

constexpr int save_version = 1;

struct SavePiece {
    std::string name, json;
};

// Gives everything but the events, and the rooms that have closed.
std::vector<SavePiece> pieces_of(const Save& save);
std::vector<std::string> names_of_pieces(RoomId room);
std::string piece_for(const StampedEvent& event);

// Both throw if the piece is damaged, having added nothing.
void read_piece(const SavePiece& piece, Save& save);
void read_event(const std::string& json, Save& save);

}  // namespace kickabout
