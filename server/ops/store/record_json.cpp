#include "server/ops/store/cup_json.hpp"
#include "server/ops/store/record.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

// Each line has it, so that one can be copied from a log into any spool.
constexpr int record_version = 1;

// Each struct's fields are listed once, for both reading and writing.
void describe(auto& field, MatchResult::Entry& entry) {
    field("name", entry.name);
    field("key", entry.key);
    field("seat", entry.seat);
    field("score", entry.score);
    field("earned", entry.earned);
    field("walked_out", entry.walked_out);
    field("counts", entry.counts);
}

void describe(auto& field, MatchResult& result) {
    field("mode", result.mode);
    field("room", result.room);
    field("map", result.map);
    field("rules", result.rules);
    field("entries", result.entries);
    field("forfeited_by", result.forfeited_by);
    field("map_digest", result.map_digest);
    field("rules_digest", result.rules_digest);
    field("unfinished", result.unfinished);
    field("team_names", result.team_names);
    field("room_id", result.room_id);
    field("replay", result.replay);
    field("cup", result.cup);
    field("interruption", result.interruption);
    field("ticks", result.ticks);
    field("awarded_to", result.awarded_to);
    field("void", result.is_void);
}

void describe(auto& field, CupChanged::Correction& correction) {
    field("team_names", correction.team_names);
    field("winner", correction.winner);
    field("score", correction.score);
}

void describe(auto& field, CupChanged& change) {
    field("cup", change.cup);
    field("news", change.news);
    field("correction", change.correction);
}

void describe(auto& field, Act& act) {
    field("by", act.by);
    field("key", act.key);
    field("command", act.command);
    field("outcome", act.outcome);
    field("reason", act.reason);
}

constexpr std::array side_names{"left", "right"};

struct FieldWriter {
    void operator()(const char* name, auto& value) const { object[name] = write(value); }

    template <class Value>
    static Json write(Value& value) {
        if constexpr (std::is_constructible_v<Json, Value>) {
            return value;
        } else {
            Json json;
            const FieldWriter fields{json};
            describe(fields, value);
            return json;
        }
    }
    template <class Value>
    static Json write(std::optional<Value>& value) {
        return value ? write(*value) : Json();
    }
    static Json write(std::vector<MatchResult::Entry>& entries) {
        Json list = Json::array();
        for (MatchResult::Entry& entry : entries) list.push_back(write(entry));
        return list;
    }
    static Json write(std::shared_ptr<const Cup>& cup) { return cup ? json_of(*cup) : Json(); }
    static Json write(PublicKey& key) { return key_to_text(key); }
    static Json write(Mode& mode) { return std::string(info_of(mode).name); }
    static Json write(Team& team) { return side_names[static_cast<std::size_t>(team)]; }
    static Json write(Interruption& why) { return interruption_names[static_cast<std::size_t>(why)]; }

    Json& object;
};

struct FieldReader {
    void operator()(const char* name, auto& value) const { read(object.at(name), value); }

    template <class Value>
    static void read(const Json& json, Value& value) {
        if constexpr (std::is_constructible_v<Json, Value>) {
            json.get_to(value);
        } else {
            const FieldReader fields{json};
            describe(fields, value);
        }
    }
    template <class Value>
    static void read(const Json& json, std::optional<Value>& value) {
        if (json.is_null()) return;
        Value found;
        read(json, found);
        value = found;
    }
    static void read(const Json& json, std::vector<MatchResult::Entry>& entries) {
        for (const Json& entry : json) {
            read(entry, entries.emplace_back());
            if (entries.back().seat < 0) throw std::runtime_error("it has a wrong seat");
        }
    }
    static void read(const Json& json, std::shared_ptr<const Cup>& cup) {
        if (!json.is_null()) cup = std::make_shared<const Cup>(cup_from(json));
    }
    static void read(const Json& json, PublicKey& key) {
        key = known(key_from_text(json.get<std::string>()));
    }
    static void read(const Json& json, Mode& mode) { mode = known(mode_named(json.get<std::string>())); }
    static void read(const Json& json, Team& team) { team = named_in<Team>(json, side_names); }
    static void read(const Json& json, Interruption& why) {
        why = named_in<Interruption>(json, interruption_names);
    }

    template <class Enum>
    static Enum named_in(const Json& name, const auto& names) {
        const auto found = std::ranges::find(names, name.get<std::string>());
        return known(found == names.end() ? std::nullopt
                                          : std::optional(static_cast<Enum>(found - names.begin())));
    }
    template <class Value>
    static Value known(const std::optional<Value>& value) {
        if (!value) throw std::runtime_error("it has a word that means nothing");
        return *value;
    }

    const Json& object;
};

constexpr std::array record_kinds{"result", "cup", "act"};

}  // namespace

std::string Record::to_line() const {
    Json line{{"version", record_version}, {"receipt", receipt}, {"time", time.time_since_epoch().count()}};
    line[record_kinds[event.index()]] = std::visit([](auto copy) { return FieldWriter::write(copy); }, event);
    return line.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Record Record::from_line(const std::string& line) {
    const Json json = Json::parse(line);
    if (json.at("version").get<int>() > record_version)
        throw NewerRecord("is from a newer release of Kickabout; run a newer server");
    Record record{json.at("receipt"), WallTime(std::chrono::seconds(json.at("time").get<std::int64_t>()))};
    if (json.contains("cup")) record.event = CupChanged{};
    if (json.contains("act")) record.event = Act{};
    const Json& fields = json.at(record_kinds[record.event.index()]);
    std::visit([&](auto& held) { FieldReader::read(fields, held); }, record.event);
    if (json.contains("cup") && !record.cup()) throw std::runtime_error("it has no cup");
    return record;
}

}  // namespace kickabout
