#include "shared/replay/recorder.hpp"

#include <fmt/chrono.h>

#include <random>
#include <utility>

#include "shared/replay/format.hpp"
#include "shared/system/local_time.hpp"

namespace kickabout {
namespace {

// Across a longer gap bodies stand still, since a slide would show what never happened.
constexpr int max_slide_ticks = ticks_per_second / 2;
// This is more than the longest countdown that rules can ask for.
constexpr int max_held_frames = 70 * ticks_per_second;

std::int64_t ms_since_1970() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

std::string title_of_map(const std::string& map, const Catalogue& catalogue) {
    const MapEntry* entry = catalogue.find_map(map);
    return entry ? entry->title : map;
}

// Moves each body one of the `steps` that are left to its next known place.
template <class Body>
void slide(std::span<Body> bodies, std::span<const Body> next, int steps) {
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        Body& body = bodies[index];
        if (body.cuts == next[index].cuts) body.position += (next[index].position - body.position) / steps;
    }
}

}  // namespace

// The number keeps apart recordings that start in the same second.
std::string name_for_a_replay(const std::string& map) {
    static std::atomic<std::uint16_t> number = std::random_device{}();
    std::string place = lowered(map.substr(0, 32));
    std::ranges::replace_if(
        place, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '-');
    return fmt::format("{:%Y-%m-%d_%H-%M-%S}_{}_{:04x}{}", local_time(ms_since_1970()), place, number++,
                       replay_extension);
}

Recorder::Recorder(const std::filesystem::path& folder, const std::string& map, const Stage& stage,
                   std::shared_ptr<const Catalogue> catalogue, RecorderSharing sharing,
                   const std::string& name)
    : catalogue_(std::move(catalogue)),
      queue_(std::move(sharing.queue)),
      map_(map),
      stage_(stage),
      caption_{ms_since_1970(), stage.mode},
      output_(std::make_shared<replay::Output>(folder / (name.empty() ? name_for_a_replay(map) : name),
                                               std::move(sharing.cap), std::move(sharing.kept_files))),
      title_(title_of_map(map, *catalogue_)) {
    change_roster({});
    const MapEntry* entry = catalogue_->find_map(map);
    if (!entry) return;
    needed_art_ = catalogue_->art_of(*entry);
    for (const NpcPlace& npc : entry->npcs) need_character("walker", npc.character);
}

Recorder::~Recorder() {
    send_segment();
}

void Recorder::add(const World& world, const Roster& roster, std::span<const Event> events) {
    if (output_->failed() || (setup_ && ticks_between(last_.tick, world.tick) <= 0)) return;
    if (!setup_) {
        setup_ = std::make_shared<const replay::Setup>(replay::make_setup(map_, stage_, world.ball_count));
        last_ = world;
    }
    if (world.mode.index() != initial_state(stage_.mode).index() || world.seat_count != stage_.seats ||
        world.ball_count != setup_->balls) {
        send_segment();
        return output_->fail("was given a world of another stage");
    }
    past_countdown_ |= world.phase != Phase::countdown || caption_.frames > max_held_frames;
    fill_gap_before(world);
    if (roster != given_roster_) change_roster(roster);
    collect_art();
    add_frame(world);
    if (output_->failed()) return;
    last_ = world;
    title_.watch(world, roster_);

    int room = replay::max_events_per_frame;
    for (const Event& event : events) {
        if (replay::can_store(event, *setup_) && room-- > 0)
            batch_.segment.events.push_back({batch_.segment.frames - 1, event});
    }
}

void Recorder::fill_gap_before(const World& next) {
    const int gap = ticks_between(last_.tick, next.tick);
    for (int steps = std::min(gap, max_gap_ticks); steps > 1; --steps) {
        ++last_.tick;
        if (gap <= max_slide_ticks) {
            slide(last_.players(), next.players(), steps);
            slide(last_.balls(), next.balls(), steps);
        }
        add_frame(last_);
    }
}

void Recorder::add_frame(const World& world) {
    replay::Segment& segment = batch_.segment;
    if (segment.frames == replay::frames_per_segment) send_segment();
    if (caption_.frames == replay::max_frames) {
        send_segment();
        return output_->fail(fmt::format("has reached the limit of {} hours", replay::max_hours));
    }
    if (segment.frames == 0) segment.cells.reserve(replay::frames_per_segment * setup_->columns.size());
    if (std::exchange(roster_changed_, false) || segment.frames == 0)
        segment.rosters.push_back({segment.frames, roster_});
    replay::append_row(world, stage_, segment.cells);
    ++segment.frames;
    ++caption_.frames;
}

void Recorder::change_roster(const Roster& roster) {
    roster_ = given_roster_ = roster;
    roster_.seats.resize(stage_.seats);
    roster_.people.resize(std::min<std::size_t>(roster.people.size(), max_room_people));
    roster_changed_ = true;
    for (const RosterEntry& seat : roster_.seats)
        need_character(info_of(stage_.mode).character_kind, seat.profile.character);
}

void Recorder::need_character(std::string_view kind, const std::string& id) {
    const Character* character = catalogue_->find_character(kind, id);
    if (!character || !characters_.insert(fmt::format("{}/{}", kind, id)).second) return;
    const ContentFiles::Mirror& art = catalogue_->art_of(*character);
    needed_art_.insert(art.begin(), art.end());
}

// A client may have yet to fetch some of the art.
void Recorder::collect_art() {
    std::erase_if(needed_art_, [this](const auto& file) {
        const std::optional<std::filesystem::path> copy = catalogue_->copy_of(file.second);
        if (copy) batch_.art.emplace(file.first, *copy);
        return copy.has_value();
    });
}

void Recorder::send_segment() {
    auto batch = std::make_shared<replay::Output::Batch>(std::exchange(batch_, {}));
    if (batch->segment.frames == 0 || output_->failed()) return;
    batch->caption = caption_;
    batch->caption.title = title_.text();
    held_.push_back(std::move(batch));
    if (!past_countdown_) return;
    for (const auto& held : std::exchange(held_, {})) send(held);
}

void Recorder::send(const std::shared_ptr<replay::Output::Batch>& batch) {
    if (output_->failed()) return;
    const std::size_t bytes = batch->segment.cells.capacity() * sizeof(replay::Cell);
    auto write = [output = output_, setup = setup_, batch] { output->write(*setup, std::move(*batch)); };
    if (!queue_->try_add(std::move(write), bytes)) output_->fail("is on a disk that can't keep up");
}

}  // namespace kickabout
