#include <medley.hpp>
#include <medley/save.hpp>

#include <cstdio>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

MEDLEY_FANOUT(Entity, update);

class Secret {
    std::string code;
};
struct Needy {
    explicit Needy(int) {}
};

struct [[gnu::packed]] Cell {
    char kind = 0;
    int height = 0;
};

struct Lock {
    std::mutex held;
    using medley_fields = medley::fields<>;
};

struct Aim {
    // mistake: Aim* quarry = nullptr;
    // error: cannot be saved | quarry
    // mistake: std::map<int, std::vector<std::function<void()>>> callbacks;
    // error: cannot be saved | callbacks
    // mistake: Secret hidden;
    // error: no plain struct | hidden Secret
    // mistake: unsigned bits : 3;
    // error: a bit-field | Aim
    // mistake: static inline int shared; int& alias = shared;
    // error: a reference | Aim
    // mistake: std::vector<Needy> many;
    // error: default constructor | many Needy
    // mistake: std::map<int, Lock> locks;
    // error: a move constructor | locks Lock
    medley::id target;
};

struct Gun {
    int ammo = 6;
    // mistake: using medley_fields = medley::fields<&Aim::target>;
    // error: data members of that class | Rifle
    using medley_fields = medley::fields<&Gun::ammo>;
};

struct Rifle : Gun {
    // mistake: int scope = 0;
    // error: Restate | Rifle
    static constexpr int scope = 0;
};

// mistake: class Kin : public medley::family { int rank = 0; };
// error: Restate | Kin
// mistake: struct Kin : medley::timer, medley::rng { using medley_fields = medley::fields<>; };
// error: two of medley's types | Kin
// mistake: class Kin : medley::timer { public: using medley_fields = medley::fields<>; };
// error: privately | Kin
struct Kin : medley::family {};

struct Marksman : Aim {
    // mistake: int skill = 0;
    // error: both a base's fields and more | Marksman
    static constexpr int skill = 0;
};

// mistake: struct Hunter : Entity<Hunter, Rifle, Aim> { int kills = 0; };
// error: data of its own | Hunter
// mistake: struct Hunter : Entity<Hunter, Rifle, medley::maybe<Needy>> {};
// error: default constructor | Needy
// mistake: struct Hunter : Entity<Hunter, Rifle> { explicit Hunter(int) {} };
// error: default constructor | Hunter
struct Hunter : Entity<Hunter, Rifle, Aim, Kin> {};

struct Rules {
    // mistake: const int most_hunters = 3;
    // error: is const | most_hunters
    int most_hunters = 3;
};

struct World : medley::world<World, Rules, medley::maybe<Marksman>, Hunter> {};

struct Button : Entity<Button> {};
struct Menu : medley::world<Menu, Button> {};

struct Screens {
    Menu menu;
    World world;
    medley::id chosen;
};

int main() {
    World world;
    const std::string text = "{}";

    // mistake: std::puts(medley::save(&world).c_str());
    // error: not a pointer | World
    // mistake: std::puts(medley::load(&world, text).error.c_str());
    // error: not a pointer | World
    // mistake: std::puts(medley::save(Screens{}).c_str());
    // error: several types of world | chosen
    std::puts(medley::save(1).c_str());

    // mistake: medley::for_each_field(Secret{}, [](std::string_view, auto&) {});
    // error: no plain struct | Secret
    // mistake: medley::for_each_field(Cell{}, [](std::string_view, auto&) {});
    // error: is packed | Cell
    // mistake: medley::for_each_field(Rules{}, [](auto&) {});
    // error: must take each field | Rules
    medley::for_each_field(Rules{}, [](std::string_view, auto&) {});

    // mistake: return medley::load(std::as_const(world), text) ? 0 : 1;
    // error: not const | World
    // mistake: return medley::load(world, std::filesystem::path("save.json")) ? 0 : 1;
    // error: the text itself | path
    return medley::load(world, text) ? 0 : 1;
}
