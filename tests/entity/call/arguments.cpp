// What the handlers of one call see of an argument that one of them changes.
#include <medley/entity.hpp>

#include <doctest/doctest.h>

#include <string>
#include <string_view>
#include <utility>

namespace {

MEDLEY_FANOUT(Entity, give, follow);

enum class Colour { none, red };
struct Name {
    std::string text;
    bool operator==(const Name&) const = default;
};

/// Its handlers wipe `own`, which the tests pass as the argument.
template <class T>
struct Wiper {
    T own{};
    void give(T /*value*/) { own = T{}; }
    void on(T /*event*/) { own = T{}; }
};

// The ways to take an argument by value

template <class T>
struct Plain {
    T got{};
    void give(T value) { got = value; }
    void on(T event) { got = event; }
};
template <class T>
struct Generic {
    T got{};
    void give(auto& /*self*/, T value) { got = value; }
    void on(auto& /*self*/, T event) { got = event; }
};
template <class T>
struct Overloaded {
    T got{};
    void give(Wiper<T>& /*sibling*/, T value) { got = value; }
    void give(T /*a*/, T /*b*/, T /*c*/) {}
    void on(T event) { got = event; }
    void on(medley::entered /*event*/) {}
};
template <class T>
struct Optional : Plain<T> {};
template <class T>
struct Alternative : Generic<T> {};
struct Idle {};

template <class T>
struct Watcher {
    const T* seen = nullptr;
    void give(const T& value) { seen = &value; }
    void on(const T& event) { seen = &event; }
};

template <class T>
struct Taker : Entity<Taker<T>, Wiper<T>, Watcher<T>, Plain<T>, Generic<T>, Overloaded<T>> {
    T last{};
    void on_give(T value) { last = value; }
    void on(T event) { last = event; }
};
template <class T>
struct Changer : Entity<Changer<T>, Wiper<T>, medley::maybe<Optional<T>>,
                        medley::one_of<Alternative<T>, Idle>> {};

template <class T>
void check_all_get(const T& value, auto call) {
    Taker<T> taker;
    taker.own = value;
    call(taker);
    CHECK((taker.own == T{}));
    CHECK((taker.Plain<T>::got == value));
    CHECK((taker.Generic<T>::got == value));
    CHECK((taker.Overloaded<T>::got == value));
    CHECK((taker.last == value));
    CHECK((taker.seen == &taker.own));

    Changer<T> changer{{Wiper<T>{value}, Optional<T>{}}};
    call(changer);
    CHECK((medley::find<Optional<T>>(changer)->got == value));
    CHECK((medley::find<Alternative<T>>(changer)->got == value));
}

template <class T>
void check_calls_and_events(const T& value) {
    check_all_get(value, [](auto& e) { e.give(e.own); });
    check_all_get(value, [](auto& e) { medley::send(e, e.own); });
}

TEST_CASE("by-value handlers get the value at the call, and a const reference the object") {
    int target = 0;
    check_calls_and_events(7);
    check_calls_and_events(Colour::red);
    check_calls_and_events(&target);
    check_calls_and_events(Name{"a name too long for a string's own bytes"});
    check_all_get(7, [](auto& e) { e.give(std::as_const(e.own)); });
}

// Between a handler that changes the argument and one that takes it by value

template <class T, class Between>
struct Relay : Entity<Relay<T, Between>, Wiper<T>, Between, Plain<T>> {};

template <class Between, class T>
T passed_on(T value) {
    Relay<T, Between> relay;
    relay.own = value;
    relay.give(relay.own);
    return relay.Plain<T>::got;
}

struct ReadsAnything {
    void give(const auto& /*value*/) {}
};
struct ReadsWithSelf {
    void give(auto& /*self*/, const int& /*value*/) {}
};
struct SetsByReference {
    void give(int& value) { value = 3; }
};
struct SetsAnything {
    void give(auto& value) { value = 3; }
};
struct SetsForwarded {
    void give(auto&& value) { value = 3; }
};
struct SetsWithSelf {
    void give(auto& /*self*/, int& value) { value = 3; }
};
struct Renames {
    void give(Name& name) { name.text = "renamed"; }
};

TEST_CASE("only a handler that takes a non-const reference changes it for the later ones") {
    CHECK(passed_on<ReadsAnything>(7) == 7);
    CHECK(passed_on<ReadsAnything>(Colour::red) == Colour::red);
    CHECK(passed_on<ReadsWithSelf>(7) == 7);
    CHECK(passed_on<medley::maybe<SetsByReference>>(7) == 7);

    CHECK(passed_on<SetsByReference>(7) == 3);
    CHECK(passed_on<SetsAnything>(7) == 3);
    CHECK(passed_on<SetsForwarded>(7) == 3);
    CHECK(passed_on<SetsWithSelf>(7) == 3);
    CHECK(passed_on<medley::one_of<SetsByReference, Idle>>(7) == 3);
    CHECK(passed_on<Renames>(Name{"born"}).text == "renamed");
}

template <class T>
struct Deduces {
    T deduced{};
    void give(auto value) { deduced = value; }
};
template <class T>
struct DeducesWithSelf {
    T with_self{};
    void give(auto& /*self*/, auto value) { with_self = value; }
};
template <class T>
struct Deducer : Entity<Deducer<T>, Wiper<T>, Deduces<T>, DeducesWithSelf<T>> {};

TEST_CASE_TEMPLATE("a number or an enum taken as `auto` is the value at the call", T, int, Colour) {
    Deducer<T> e;
    e.own = T{1};
    e.give(e.own);
    CHECK(e.deduced == T{1});
    CHECK(e.with_self == T{1});
}

struct Converter : Entity<Converter, Wiper<int>, Plain<double>, Generic<long long>> {};

TEST_CASE("a number that is converted for a handler is the value at the call") {
    Converter e;
    e.own = 7;
    e.give(e.own);
    CHECK(e.Plain<double>::got == 7);
    CHECK(e.Generic<long long>::got == 7);
}

struct Views {
    std::string_view view;
    void give(std::string_view text) { view = text; }
};
struct Viewer : Entity<Viewer, Plain<std::string>, Views> {};

TEST_CASE("a view of an argument looks at the caller's object, and not at a copy that ends") {
    std::string text = "a text too long for a string's own bytes";
    Viewer e;
    e.give(text);
    CHECK((e.view.data() == text.data()));
}

template <int Number>
struct Pays {
    int give(Wiper<int>& purse, int amount) { return purse.own -= amount, amount; }
};
struct Purse : Wiper<int> {
    int give(int /*amount*/) { return 0; }
};
struct Payer : Entity<Payer, Purse, Pays<0>, Pays<1>> {};

TEST_CASE("a combiner's handlers get the value at the call") {
    Payer e;
    e.own = 7;
    CHECK(e.give(medley::sum, e.own) == 14);
}

// Default arguments

struct Position {};
struct Follows {
    const Position* goal = nullptr;
    bool runs = true;
};
struct Legs : Follows {
    void follow(const Position* target, bool run = false) { goal = target, runs = run; }
};
struct Wings : Follows {
    void follow(Idle& /*sibling*/, const Position* target, bool run = false, int /*flaps*/ = 2) {
        goal = target, runs = run;
    }
};
struct Fins : Follows {
    void follow(auto& /*self*/, const Position* target, bool run = false) {
        goal = target, runs = run;
    }
};
template <class Mover>
struct Animal : Entity<Animal<Mover>, Position, Idle, Mover> {};

TEST_CASE_TEMPLATE("a pointer before a default is the argument, and no ask", Mover, Legs, Wings,
                   Fins) {
    Position bone;
    Animal<Mover> animal;
    animal.follow(&bone);
    CHECK(animal.goal == &bone);
    CHECK(!animal.runs);
    animal.follow(&std::as_const(bone), true);
    CHECK(animal.goal == &bone);
    CHECK(animal.runs);
}

} // namespace
