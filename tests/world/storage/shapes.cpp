// Every operation works on a world whose types are alike, empty, over-aligned or large.
#include <medley/world.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>
#include <support/stack.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

namespace {

using support::Columns, support::In, support::Rows;

MEDLEY_FANOUT(Entity, update);

int updates = 0;

template <class Data>
struct Part : Data {
    void update() const {
        support::note_frame();
        CHECK(reinterpret_cast<std::uintptr_t>(this) % alignof(Part) == 0);
        ++updates;
    }
};

struct Empty {};
struct Number {
    int value = 0;
};
struct alignas(1024) Aligned {
    char value = 0;
};

template <class Data>
struct Spare : Data {};
template <class Data>
struct System : Data {};
template <class Data, int Number>
struct Twin : Entity<Twin<Data, Number>, Part<Data>> {};
template <class Data>
struct Carrier : Entity<Carrier<Data>, medley::maybe<Spare<Data>>> {};
struct Nothing : Entity<Nothing> {};

template <class Data, class Layout>
struct World : medley::world<World<Data, Layout>, In<Layout, Twin<Data, 0>>, In<Layout, Nothing>,
                             In<Layout, Twin<Data, 1>>, In<Layout, Carrier<Data>>, System<Data>> {};

template <class Data, class Layout>
void do_everything() {
    using W = World<Data, Layout>;
    using Cat = Twin<Data, 0>;
    using Dog = Twin<Data, 1>;
    const auto world = std::make_unique<W>();
    medley::reserve<Cat>(*world, 3);
    const auto doomed = medley::spawn<Cat>(*world);
    const auto cat = medley::spawn<Cat>(*world, *std::make_unique<Part<Data>>());
    const auto dog = medley::spawn(*world, *std::make_unique<Dog>());
    const auto carrier = medley::spawn<Carrier<Data>>(*world);
    const auto nothing = medley::spawn<Nothing>(*world);
    medley::attach(*world, carrier, *std::make_unique<Spare<Data>>());
    medley::visit(*world, dog, [&](auto& self) { medley::spawn(*world, self); });
    medley::destroy(*world, doomed);

    const auto check = [&](const W& its) {
        updates = 0;
        its.update();
        CHECK(updates == 3);
        CHECK(medley::count<Cat>(its) == 1);
        CHECK(medley::count<Dog>(its) == 2);
        CHECK((medley::alive(its, cat) && medley::alive(its, nothing)));
        CHECK(!medley::alive(its, doomed));
        CHECK(medley::find<Spare<Data>>(its, carrier) != nullptr);
        medley::visit(its, dog, [&](auto& self) { CHECK(medley::id_of(its, self) == dog); });
    };
    check(*world);
    const auto copy = std::make_unique<W>(*world);
    check(*copy);
    *world = std::move(*std::make_unique<W>());
    CHECK(medley::count(*world) == 0);
    *world = *copy;
    check(*world);
    medley::clear(*copy);
    CHECK(medley::count(*copy) == 0);
    check(*std::make_unique<W>(std::move(*world)));
}

TEST_CASE_TEMPLATE("types may be alike, empty or over-aligned", Layout, Rows, Columns) {
    do_everything<Number, Layout>();
    do_everything<Empty, Layout>();
    do_everything<Aligned, Layout>();
}

TEST_CASE_TEMPLATE("large types take no stack", Layout, Rows, Columns) {
    CHECK(support::stack_taken_by(do_everything<support::Megabyte, Layout>) <
          sizeof(support::Megabyte) / 8);
}

struct Name {
    std::string text;
};
struct Fish : Entity<Fish, Name, medley::maybe<Number>, medley::one_of<Empty, Aligned>> {
    explicit Fish(const char* name) : Entity(Name{name}, Number{4}, Aligned{'a'}) {}
};
template <class Layout>
struct Pond : medley::world<Pond<Layout>, In<Layout, Fish>> {};

TEST_CASE_TEMPLATE("an entity in columns is copied into either layout", Layout, Rows, Columns) {
    const char* const name = "a name too long for a string's own bytes";
    Pond<Columns> sea;
    Pond<Layout> tank;
    const medley::id wild = medley::spawn<Fish>(sea, name);
    medley::each(sea, [&](auto& fish) { medley::spawn(tank, std::move(fish)); });
    medley::each(std::as_const(sea), [&](auto& fish) { medley::spawn(tank, fish); });

    CHECK(medley::count<Number, Aligned>(tank) == 2);
    medley::each(tank, [&](Name& its, Number& number, Aligned& aligned) {
        CHECK((its.text == name && number.value == 4 && aligned.value == 'a'));
    });
    CHECK(medley::find<Name>(sea, wild)->text == name);
}

} // namespace
