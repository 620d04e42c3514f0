#include "client/render/particles.hpp"

#include <numbers>

namespace kickabout {

void Particles::update(const Frame& frame, bool allow_confetti) {
    allow_confetti_ = allow_confetti;
    for (Particle& particle : particles_) {
        particle.age += frame.elapsed;
        particle.velocity =
            particle.velocity * std::exp(-2.5 * frame.elapsed) + Point{0, particle.gravity * frame.elapsed};
        particle.place = particle.place + particle.velocity * frame.elapsed;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.lifetime; });

    const double body = frame.stage.rules.player.width;
    for (const Event& event : frame.events) {
        const Point place = Point::from(event.position);
        switch (event.kind) {
            case EventKind::jump:
            case EventKind::land:
                raise_dust(place, body * 0.45);
                break;
            case EventKind::slide:
            case EventKind::dive:
            case EventKind::tackle:
                raise_dust(place, body * 0.7);
                break;
            case EventKind::trap:
                raise_dust(place, body * 0.3);
                break;
            case EventKind::power_shot:
            case EventKind::bumper:
                particles_.push_back(
                    {"spark", place, {}, event.kind == EventKind::bumper ? 110.0 : 190.0, 0.25});
                break;
            case EventKind::power_taken:
            case EventKind::freeze:
                throw_confetti(place, {0, -200}, 30);
                break;
            case EventKind::kick:
            case EventKind::header:
            case EventKind::crossbar:
                if (frame.world.ball_count <= Football::balls.max) {
                    particles_.push_back(
                        {"spark", place, {}, event.kind == EventKind::kick ? 104.0 : 72.0, 0.2});
                }
                break;
            case EventKind::vanish:
                for (const double lift : {-18.0, 18.0}) raise_dust(place + Point{0, lift}, body * 0.8);
                break;
            case EventKind::checkpoint:
                if (frame.is_own(event.subject)) throw_confetti(place - Point{0, 70}, {0, -300}, 24);
                break;
            case EventKind::finish:
                throw_confetti(place - Point{0, 40}, {0, -600}, 80);
                break;
            default:
                break;
        }
    }
}

void Particles::raise_dust(Point place, double size) {
    for (const double side : {-1.0, -0.4, 0.4, 1.0}) {
        const Point velocity{side * 130 + spread(25), -35 + spread(25)};
        particles_.push_back(
            {"puff", place + Point{side * size * 0.6, -size / 4}, velocity, size, 0.36 + spread(0.08)});
    }
}

void Particles::leave_trail(std::string_view picture, Point place, double size) {
    particles_.push_back(
        {picture, place + Point{spread(5), spread(5)}, {spread(30), -40}, size, 0.26 + spread(0.06)});
}

void Particles::throw_confetti(Point from, Point velocity, int count) {
    constexpr std::size_t max_particles = 2000;
    if (!allow_confetti_ || particles_.size() >= max_particles) return;
    for (int scrap = 0; scrap < count; ++scrap) {
        const double angle = spread(std::numbers::pi), reach = std::sqrt(std::abs(spread(1)));
        const Point scatter = Point{750 * std::cos(angle), 600 * std::sin(angle)} * reach;
        particles_.push_back(
            {{}, from, velocity + scatter, 11 + spread(3), 2.2 + spread(0.6), 480, palette::of_seat(scrap)});
    }
}

void Particles::draw(Canvas& canvas, Props& props) const {
    for (const Particle& particle : particles_) {
        const double done = particle.age / particle.lifetime;
        const Rgba colour = palette::faded(particle.colour, 2.5 * (1 - done));
        if (particle.picture.empty()) {
            const double flutter = 0.25 + 0.75 * std::abs(std::sin(particle.age * particle.size));
            canvas.fill(centred_on(particle.place, particle.size, particle.size * flutter), colour);
        } else {
            const double zoom = 0.55 + 0.6 * std::sqrt(done);
            props.draw(canvas, particle.picture, particle.place, particle.size,
                       {.tint = colour, .stretch = {zoom, zoom}});
        }
    }
}

}  // namespace kickabout
