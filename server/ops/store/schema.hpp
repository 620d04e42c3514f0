#pragma once

namespace SQLite {
class Database;
}

namespace kickabout {

// Brings the tables up to date. Throws, having changed nothing, if they are from a newer version.
void migrate(SQLite::Database& database);

}  // namespace kickabout
