// A frame of a game of many sprites, with the inspector closed and at its busiest.
#include "contender.hpp"

#include <medley.hpp>
#include <medley/inspector.hpp>

#include <cstdlib>
#include <string>

namespace {

namespace app = medley::app;

MEDLEY_FANOUT(Entity, update, draw);

struct Position : medley::vec2 {};

struct Mote {
    medley::vec2 velocity{1, 0};

    void update(Position& at, float dt) const { at += velocity * dt; }
    medley::box bounds(const Position& at) const { return {at.x, at.y, 4, 4}; }
    void draw(const Position& at, app::canvas& canvas) const { canvas.rectangle(bounds(at)); }
};

struct Dust : Entity<Dust, Position, Mote> {};
struct World : medley::world<World, app::controls, app::inspector, medley::columns<Dust>> {};

enum class Doing { nothing, listing, outlining };

template <Doing What>
class Frames : public bench::Contender {
public:
    explicit Frames(std::size_t size) {
        medley::rng random{1};
        for (std::size_t i = 0; i < size; ++i)
            medley::spawn<Dust>(world_,
                                Position{{random.between(0.F, 600.F), random.between(0.F, 350.F)}});

        namespace inspecting = app::detail::inspecting;
        const inspecting::layout places(canvas_.size(), true);
        press(What == Doing::nothing ? app::key::a : app::key::f1, {});
        press(app::button::left, places.of_row(3));
        press(app::button::left, What == Doing::outlining ? places.of(inspecting::tool::bounds)
                                                          : medley::box{636, 358, 0, 0});
        const std::string last = "Dust #" + std::to_string(size - 1);
        if (What == Doing::listing && written_.find(last) == std::string::npos) std::abort();
    }

    void frame() override {
        medley::get<app::controls>(world_).next_step();
        world_.update(1 / 60.F);
        world_.draw(canvas_);
        written_ = canvas_.written();
        canvas_.flush();
    }

    bench::Checksum result() override {
        bench::Checksum sum = 0;
        medley::each(world_, [&](const Position& at) { sum += bench::checksum(at.x, at.y); });
        return sum;
    }

private:
    void press(const app::action& which, const medley::box& over) {
        auto& keys = medley::get<app::controls>(world_);
        keys.point_at({over.x + 1, over.y + 1});
        keys.tap(which);
        Frames::frame();
    }

    World world_;
    app::canvas canvas_;
    std::string written_;
};

const bench::Entries entries{
    bench::entry<Frames<Doing::nothing>>("inspector", "closed"),
    bench::entry<Frames<Doing::listing>>("inspector", "listing"),
    bench::entry<Frames<Doing::outlining>>("inspector", "outlining"),
};

} // namespace
