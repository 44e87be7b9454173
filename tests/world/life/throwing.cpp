// An announcement is whole whoever throws, no exception is lost, and the world goes on.
#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

#include <functional>
#include <stdexcept>
#include <string>
#include <utility>

namespace {

using support::Columns, support::In, support::Rows;

MEDLEY_FANOUT(Entity, update);

/// A letter for each handler that ran. Those from number `first_thrower` on throw theirs.
std::string heard;
std::size_t first_thrower = std::string::npos;

void hear(char letter) {
    heard += letter;
    if (heard.size() > first_thrower) throw std::runtime_error({letter});
}

template <char Letter>
struct Ear {
    void on(medley::spawned /*event*/) { hear(Letter); }
    void on(auto& /*self*/, const medley::destroyed& /*event*/) { hear(Letter); }
    void on(medley::entered /*event*/) { hear('>'); }
    void on(medley::exited /*event*/) { hear('<'); }
};
struct Hat : Ear<'h'> {};
struct Calm : Ear<'c'> {};
struct Angry : Ear<'a'> {};

template <char Letter>
struct Register : Ear<Letter> {
    using Ear<Letter>::on;
    void on(const medley::added<Hat>& /*event*/) { hear('+'); }
    void on(const medley::removed<Hat>& /*event*/) { hear('-'); }
};

struct Doom {};
struct Mortal {
    void update(medley::any_world auto& world, medley::id self) { medley::destroy(world, self); }
    void on(medley::any_world auto& world, medley::id self, Doom /*event*/) { update(world, self); }
};
struct Crate : Entity<Crate, Mortal, Ear<'e'>, medley::maybe<Hat>, medley::one_of<Calm, Angry>> {};

template <class Layout>
struct World
    : medley::world<World<Layout>, Register<'S'>, In<Layout, Crate>, medley::maybe<Register<'M'>>> {
    void on(medley::spawned /*event*/) { hear('W'); }
    void on(medley::destroyed /*event*/) { hear('W'); }
};

struct AtScopeEnd {
    std::function<void()> action;
    ~AtScopeEnd() { action(); }
};

/// What `action` throws, also if it is called by a destructor during unwinding.
std::string thrown_by(const std::function<void()>& action, bool is_unwinding = false) {
    std::string what;
    try {
        const AtScopeEnd later{[&] {
            try {
                action();
            } catch (const std::runtime_error& error) {
                what = error.what();
            }
        }};
        if (is_unwinding) throw std::logic_error("unwinding");
    } catch (const std::logic_error&) {
    }
    return what;
}

template <class World>
struct Occasion {
    void (*bring_about)(World&, medley::id);
    std::string announcement;
    std::size_t survivors;
};

TEST_CASE_TEMPLATE("all hear, whoever throws, and the caller gets the first exception", Layout,
                   Rows, Columns) {
    using W = World<Layout>;
    using medley::id;
    const std::string death = "ehcSMW--";
    const Occasion<W> occasions[] = {
        {[](W& w, id) { medley::spawn<Crate>(w, Hat{}); }, "++ehcSMW", 2},
        {[](W& w, id who) { medley::destroy(w, who); }, death, 0},
        {[](W& w, id) { w.update(); }, death, 0},
        {[](W& w, id) { medley::send(w, Doom{}); }, death, 0},
        {[](W& w, id who) { medley::send(w, who, Doom{}); }, death, 0},
        {[](W& w, id) { medley::each(w, [&](auto& e) { e.update(w); }); }, death, 0},
        {[](W& w, id who) { medley::visit(w, who, [&](auto& e) { e.update(w); }); }, death, 0},
        {[](W& w, id) {
             medley::each_sorted(
                 w, [](Mortal&) { return 0; }, [&](id who) { medley::destroy(w, who); });
         },
         death, 0},
        {[](W& w, id) { medley::clear(w); }, "--", 0},
        {[](W& w, id who) { medley::attach(w, who, Hat{}); }, "<-->++", 1},
        {[](W& w, id who) { medley::detach<Hat>(w, who); }, "<--", 1},
        {[](W& w, id who) { medley::become(w, who, Angry{}); }, "<>", 1},
        {[](W& w, id) { medley::attach(w, Register<'M'>{}); }, "<>+", 1},
    };
    for (const Occasion<W>& occasion : occasions) {
        for (std::size_t first = 0; first < occasion.announcement.size(); ++first) {
            for (const bool is_unwinding : {false, true}) {
                W world{{Register<'M'>{}}};
                const id crate = medley::spawn<Crate>(world, Hat{});
                heard.clear();
                first_thrower = first;
                CHECK(thrown_by([&] { occasion.bring_about(world, crate); }, is_unwinding) ==
                      occasion.announcement.substr(first, 1));
                first_thrower = std::string::npos;
                CHECK(heard == occasion.announcement);
                CHECK(medley::count(W(world)) == occasion.survivors);
            }
        }
    }
}

TEST_CASE("a call on one entity and a range pass on what their dead throw") {
    for (const bool is_unwinding : {false, true}) {
        for (const bool is_range : {false, true}) {
            World<Rows> world;
            Crate& crate = *medley::find(world, medley::spawn<Crate>(world));
            const auto kill = [&] {
                if (!is_range) return crate.update(world);
                for (Crate& each : medley::entities<Crate>(world)) each.update(world);
            };
            heard.clear();
            first_thrower = 0;
            CHECK(thrown_by(kill, is_unwinding) == "e");
            first_thrower = std::string::npos;
            CHECK(heard == "ecSW");
        }
    }
}

// Destructors that throw

int files = 0;

struct File {
    File() { ++files; }
    File(const File& /*other*/) { ++files; }
    File& operator=(const File& /*other*/) { return *this; }
    ~File() noexcept(false) {
        --files;
        if (is_stuck) throw std::runtime_error("stuck");
    }
    bool is_stuck = false;
};
struct Log : File {};
struct Desk : Entity<Desk, Mortal, File> {};
struct Drawer : Entity<Drawer, Mortal, medley::maybe<File>> {};
struct Office : medley::world<Office, Desk, Drawer, medley::maybe<Log>> {};

TEST_CASE_TEMPLATE("a destructor's exception reaches the caller, and the others still end", Type,
                   Desk, Drawer) {
    void (*const endings[])(Office&) = {
        [](Office& w) { w.update(); },
        [](Office& w) { medley::clear(w); },
        [](Office& w) { medley::each(w, [&](medley::id who) { medley::destroy(w, who); }); },
        [](Office& w) { w = Office{}; },
        [](Office& w) { w = static_cast<const Office&>(Office{}); },
        [](Office& w) { const Office last = std::move(w); },
    };
    for (const auto end : endings) {
        Office world;
        for (int i = 0; i < 4; ++i)
            medley::find<File>(world, medley::spawn<Type>(world, File{}))->is_stuck = i % 2 == 0;
        CHECK(thrown_by([&] { end(world); }) == "stuck");
        CHECK(files == 0);
        CHECK(medley::count(world) == 0);
        CHECK(medley::destroy(world, medley::spawn<Type>(world, File{})));
        CHECK(files == 0);
        CHECK(medley::count(Office(world)) == 0);
    }
}

TEST_CASE("a system's destructor may throw as it is detached or assigned away") {
    Office world{{Log{}}}, other;
    medley::spawn<Drawer>(other);
    medley::find<Log>(world)->is_stuck = true;
    SUBCASE("detached") {
        CHECK(thrown_by([&] { medley::detach<Log>(world); }) == "stuck");
    }
    SUBCASE("assigned") {
        CHECK(thrown_by([&] { world = other; }) == "stuck");
        CHECK(medley::count(world) == 1);
    }
    CHECK(medley::find<Log>(world) == nullptr);
    CHECK(files == 0);
    world = other;
}

} // namespace
