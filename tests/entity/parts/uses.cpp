// The part of a `maybe` or `one_of` outlasts every function that was handed it.
#include <medley/entity.hpp>

#include <doctest/doctest.h>
#include <support/misuse.hpp>
#include <support/stack.hpp>

#include <functional>
#include <memory>
#include <stdexcept>
#include <utility>

namespace {

MEDLEY_FANOUT(Entity, plain, generic, overloaded, by_base, twice, act);

/// What the handlers do while they have the part.
std::function<void()> meanwhile;

struct Owner {
    std::shared_ptr<int> owned;
};
struct Shield : Owner {
    void act() { use(this); }

    static void use(const Owner* part) {
        const int before = *part->owned;
        meanwhile();
        CHECK(*part->owned == before);
    }
};
struct Bare {};
struct Poke {};
struct Prod {};

Shield shield(int strength) { return {{std::make_shared<int>(strength)}}; }

struct Asker {
    void plain(Shield* part) { Shield::use(part); }
    void generic(auto& /*self*/, const Shield* part) { Shield::use(part); }
    void overloaded(Shield* part) { Shield::use(part); }
    void overloaded(int /*a*/, int /*b*/) {}
    void by_base(Owner* part) const { Shield::use(part); }
    void twice(Shield* part, const Owner* /*again*/) { Shield::use(part); }
    void on(Shield* part, Poke /*event*/) { Shield::use(part); }
    void on(auto& /*self*/, Shield* part, const Prod& /*event*/) { Shield::use(part); }
};

struct InMaybe : Entity<InMaybe, Asker, medley::maybe<Shield>> {
    void put(Shield part) { medley::attach(*this, std::move(part)); }
    void drop() { medley::detach<Shield>(*this); }
};
struct InOneOf : Entity<InOneOf, Asker, medley::one_of<Bare, Shield>> {
    void put(Shield part) { medley::become(*this, std::move(part)); }
    void drop() { medley::become(*this, Bare{}); }
};

int strength_of(const auto& hero) {
    const Shield* const part = medley::find<Shield>(hero);
    return part != nullptr ? *part->owned : 0;
}

template <class Hero>
using Step = void (*)(Hero&);

template <class Hero>
constexpr Step<Hero> askers[] = {
    [](Hero& e) { e.plain(); },
    [](Hero& e) { e.generic(); },
    [](Hero& e) { e.overloaded(); },
    [](Hero& e) { e.by_base(); },
    [](Hero& e) { e.twice(); },
    [](Hero& e) { medley::send(e, Poke{}); },
    [](Hero& e) { medley::send(e, Prod{}); },
};

template <class Hero>
struct Change {
    Step<Hero> make;
    int leaves;
};

template <class Hero>
constexpr Change<Hero> changes[] = {
    {[](Hero& e) { e.drop(); }, 0},
    {[](Hero& e) { e.put(shield(2)); }, 2},
    {[](Hero& e) { e.drop(), e.put(shield(2)), e.put(shield(3)); }, 3},
    {[](Hero& e) { e = Hero{}; }, 0},
    {[](Hero& e) { e = Hero{{shield(2)}}; }, 2},
    {[](Hero& e) { e = static_cast<const Hero&>(Hero{{shield(2)}}); }, 2},
};

/// Makes each change under `call`, which then returns or throws.
template <class Hero>
void check_changes_under(Step<Hero> call, bool waits) {
    for (const Change<Hero>& change : changes<Hero>) {
        for (const bool throws : {false, true}) {
            Hero hero{{shield(1)}};
            const std::weak_ptr<int> old = medley::find<Shield>(hero)->owned;
            meanwhile = [&] {
                change.make(hero);
                CHECK(strength_of(hero) == (waits ? 1 : change.leaves));
                REQUIRE(!old.expired());
                if (throws) throw std::runtime_error("thrown");
            };
            if (throws) CHECK_THROWS_WITH(call(hero), "thrown");
            if (!throws) call(hero);
            CHECK(old.expired());
            CHECK(strength_of(hero) == change.leaves);
        }
    }
}

TEST_CASE_TEMPLATE("a part that was asked for goes at once, and ends after the handler", Hero,
                   InMaybe, InOneOf) {
    for (const Step<Hero> call : askers<Hero>) check_changes_under(call, false);
}

TEST_CASE_TEMPLATE("any change waits for the part's own handler", Hero, InMaybe, InOneOf) {
    check_changes_under<Hero>([](Hero& e) { e.act(); }, true);
    check_changes_under<Hero>(
        [](Hero& e) {
            medley::for_each_component(e, []<class Part>(Part& part) {
                if constexpr (std::is_same_v<Part, Shield>) part.act();
            });
        },
        true);
}

TEST_CASE_TEMPLATE("nested handlers each keep the part that they were handed", Hero, InMaybe,
                   InOneOf) {
    Hero hero{{shield(1)}};
    meanwhile = [&] {
        const int level = strength_of(hero);
        const std::weak_ptr<int> mine = medley::find<Shield>(hero)->owned;
        hero.put(shield(level + 1));
        const std::weak_ptr<int> next = medley::find<Shield>(hero)->owned;
        if (level == 5) return;
        hero.generic();
        CHECK(!mine.expired());
        CHECK(next.expired());
    };
    hero.plain();
    CHECK(strength_of(hero) == 6);
}

TEST_CASE_TEMPLATE("swapping under a handler loses no part", Hero, InMaybe, InOneOf) {
    for (const int others : {0, 2}) {
        for (const int swaps : {1, 2, 3}) {
            for (const bool is_own_handler : {false, true}) {
                Hero hero{{shield(1)}}, other;
                if (others != 0) other.put(shield(others));
                // Swapping moves from the part, so the handler is left before it reads that.
                meanwhile = [&] {
                    for (int i = 0; i < swaps; ++i) std::swap(hero, other);
                    throw std::runtime_error("done");
                };
                CHECK_THROWS_WITH(is_own_handler ? hero.act() : hero.plain(), "done");
                CHECK(strength_of(hero) == (swaps == 2 ? 1 : others));
                CHECK(strength_of(other) == (swaps == 2 ? others : 1));
            }
        }
    }
}

// Parts that throw

int fuses = 0;

struct Fuse {
    explicit Fuse(int moves = -1, bool loud = false) : moves_left(moves), ends_loudly(loud) {
        ++fuses;
    }
    // NOLINTNEXTLINE(performance-noexcept-move-constructor)
    Fuse(Fuse&& other)
        : moves_left(other.moves_left - 1), ends_loudly(std::exchange(other.ends_loudly, false)) {
        if (other.moves_left == 0) throw std::runtime_error("move");
        ++fuses;
    }
    ~Fuse() noexcept(false) {
        --fuses;
        if (ends_loudly) throw std::runtime_error("end");
    }
    void act() { meanwhile(); }

    int moves_left;
    bool ends_loudly;
};
struct Lighter {
    void plain(Fuse* /*fuse*/) { meanwhile(); }
};
struct Bomb : Entity<Bomb, Lighter, medley::maybe<Fuse>> {};

constexpr Step<Bomb> ways_in[] = {[](Bomb& /*e*/) { meanwhile(); }, [](Bomb& e) { e.plain(); },
                                  [](Bomb& e) { e.act(); }};

TEST_CASE("if any move of the new part throws, the old part stays") {
    for (const Step<Bomb> call : ways_in) {
        bool threw = true;
        for (int moves = 0; threw; ++moves) {
            Bomb bomb{{Fuse(-100)}};
            meanwhile = [&] { medley::attach(bomb, Fuse(moves)); };
            try {
                call(bomb);
                threw = false;
            } catch (const std::runtime_error&) {
            }
            CHECK((threw || moves > 0));
            CHECK((medley::find<Fuse>(bomb)->moves_left < -1) == threw);
            CHECK(fuses == 1);
        }
    }
}

TEST_CASE("if the old part's destructor throws, the change is made and the caller catches") {
    for (const Step<Bomb> call : ways_in) {
        Bomb bomb{{Fuse(-1, true)}};
        meanwhile = [&] { medley::attach(bomb, Fuse(-1)); };
        CHECK_THROWS_WITH(call(bomb), "end");
        CHECK(fuses == 1);
        medley::find<Fuse>(bomb)->ends_loudly = true;
        meanwhile = [&] { medley::detach<Fuse>(bomb); };
        CHECK_THROWS_WITH(call(bomb), "end");
        CHECK(medley::find<Fuse>(bomb) == nullptr);
        CHECK(fuses == 0);
    }
}

TEST_CASE("a handler's exception comes before that of the part that it detached") {
    for (const Step<Bomb> call : {ways_in[1], ways_in[2]}) {
        Bomb bomb{{Fuse(-1, true)}};
        meanwhile = [&] {
            medley::detach<Fuse>(bomb);
            throw std::runtime_error("handler");
        };
        CHECK_THROWS_WITH(call(bomb), "handler");
        CHECK(fuses == 0);
    }
}

// Large and over-aligned parts

struct alignas(256) Map : support::Megabyte {
    void act() {
        CHECK(reinterpret_cast<std::uintptr_t>(this) % alignof(Map) == 0);
        support::note_frame();
        meanwhile();
    }
};
struct Reader {
    void plain(Map* /*map*/) { meanwhile(); }
};
struct Sparse : Entity<Sparse, Reader, medley::maybe<Map>> {};
struct Dense : Entity<Dense, Reader, medley::one_of<Map, Bare>> {};

TEST_CASE_TEMPLATE("a large part takes no stack", Level, Sparse, Dense) {
    const std::size_t taken = support::stack_taken_by([] {
        const auto map = std::make_unique<Map>();
        const auto level = std::make_unique<Level>(), other = std::make_unique<Level>();
        const auto replace = [&] {
            ++map->mark;
            if constexpr (std::is_same_v<Level, Sparse>) medley::attach(*level, *map);
            if constexpr (std::is_same_v<Level, Dense>) medley::become(*level, *map);
        };
        replace();
        meanwhile = replace;
        level->act();
        level->plain();
        *other = *level;
        meanwhile = [&] { *level = *other; };
        level->act();
        CHECK(medley::find<Map>(*std::make_unique<Level>(*level))->mark == 3);
    });
    CHECK(taken < sizeof(Map) / 8);
}

MEDLEY_FANOUT(Mover, speed);

struct Slow {
    ~Slow() noexcept(false) {
        if (is_real) meanwhile();
    }
    int speed() const { return 1; }
    bool is_real = false;
};
struct Quick {
    int speed() const { return 2; }
};
struct Runner : Mover<Runner, medley::one_of<Slow, Quick>> {};

TEST_CASE("a one_of has no value to give while its old part ends") {
    Runner runner;
    medley::find<Slow>(runner)->is_real = true;
    meanwhile = [&] { runner.speed(); };
    CHECK(support::is_misuse("no part yet", [&] { medley::become(runner, Quick{}); }));
    CHECK(runner.speed() == 2);
}

} // namespace
