#include "server/ops/store/cups.hpp"

#include "server/ops/store/cup_json.hpp"
#include "server/ops/store/sql.hpp"
#include "shared/system/log.hpp"

namespace kickabout {

void Cups::put(const Cup& cup) {
    database_.transact([&](SQLite::Database& database) {
        prepare_sql(database, "REPLACE INTO cups VALUES (?, ?)", cup.id, json_of(cup).dump()).exec();
        prepare_sql(database,
                    "DELETE FROM cups WHERE id <= (SELECT id FROM cups ORDER BY id DESC LIMIT 1 OFFSET ?)",
                    limit_)
            .exec();
    });
}

std::optional<Cup> Cups::latest(std::int64_t before) {
    std::optional<Cup> found;
    database_.transact([&](SQLite::Database& database) {
        auto row =
            prepare_sql(database, "SELECT json FROM cups WHERE id < ? ORDER BY id DESC LIMIT 1", before);
        if (!row.executeStep()) return;
        const std::string text = row.getColumn(0).getString();
        try {
            found = cup_from(Json::parse(text));
        } catch (const std::exception& error) {
            log_warning(fmt::format("a stored cup is damaged: {}", error.what()));
        }
    });
    return found;
}

}  // namespace kickabout
