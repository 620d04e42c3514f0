#pragma once

#include <SQLiteCpp/Database.h>

namespace kickabout {

// Gives 0 for an empty file. Throws if the tables are from a newer version.
int schema_version(SQLite::Database& database);

// Brings the tables up to date, having copied any older ones to FILE.vN.backup. A failure changes nothing.
void migrate(SQLite::Database& database);

}  // namespace kickabout
