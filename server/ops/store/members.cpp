#include "server/ops/store/members.hpp"

#include <fmt/format.h>

#include "server/ops/store/sql.hpp"

namespace kickabout {

void Members::put(const StoredMember& member) {
    database_.transact([&](SQLite::Database& database) {
        prepare_sql(database, "REPLACE INTO members VALUES (?, ?, ?)", member.key, member.name,
                    static_cast<int>(member.moderator))
            .exec();
        if (database_.number("SELECT count(*) FROM members") > limit_)
            throw std::runtime_error(fmt::format("there are already {} members", limit_));
    });
}

void Members::remove(const std::string& key) {
    database_.transact([&](SQLite::Database& database) {
        prepare_sql(database, "DELETE FROM members WHERE key = ?", key).exec();
        database.exec("UPDATE league SET link_number = link_number + 1");
    });
}

std::vector<StoredMember> Members::all() {
    std::vector<StoredMember> found;
    database_.transact([&](SQLite::Database& database) {
        for (auto row = prepare_sql(database, "SELECT key, name, moderator FROM members ORDER BY name");
             row.executeStep();)
            found.push_back(
                {row.getColumn(0).getString(), row.getColumn(1).getString(), row.getColumn(2).getInt() != 0});
    });
    return found;
}

}  // namespace kickabout
