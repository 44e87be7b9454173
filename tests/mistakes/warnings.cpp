// Mistakes that are only warned of, beside correct code that looks much like them and must get no
// warning. check.py explains the comments.
#include <medley/world.hpp>

#include <memory>
#include <string>

MEDLEY_FANOUT(Entity, update, hit);

struct Hit {};
struct Heal {};
struct Paused {};
struct Playing {};
struct Weather {};

// `on_m` in a part

struct Spinner {
    // mistake: void on_update(float) {}
    // warning: is never called | Spinner update_method
    void update(float /*dt*/) {}
};
struct Dizzy {
    // mistake: void on_update(float) {} void on_update() {}
    // warning: is never called | Dizzy update_method
    void update(float /*dt*/) {}
};
struct Clock {
    // mistake: void on_update(float) {}
    // warning: is never called | Clock update_method
    void update(float /*dt*/) {}
};
struct CallsItsOwn {
    void update(float /*dt*/) { on_update(); }
    void on_update() {}
};
struct KeepsACallback {
    void (*on_hit)() = nullptr;
};
struct Unlisted {
    void on_jump() {}
};
struct Helper {
    void on_hit() {}
};
struct Second {
    void on_hit() {}
};
// mistake: struct Barrel : Entity<Barrel, Helper, Second> {};
// warning: is never called | Helper hit_method
struct Barrel : Entity<Barrel, Spinner> {};
struct Coin : Entity<Coin, Spinner, medley::maybe<Dizzy>, CallsItsOwn, KeepsACallback, Unlisted> {};
struct Crate : Entity<Crate, Helper, Second> {
    void on_hit() { Helper::on_hit(), Second::on_hit(); }
};

// `on` for rvalues

struct Armour {
    // mistake: void on(const Hit&) && {}
    // warning: qualified with && | Armour Hit
    // mistake: void on(auto&, Hit) && {} void on(Heal) {}
    // warning: qualified with && | Armour Hit
    // mistake: void on(Spinner*, const Hit&) const&& {}
    // warning: qualified with && | Armour Hit
    void on(const Hit& /*hit*/) & {}
};
struct Both {
    void on(const Hit& /*hit*/) const& {}
    void on(const Hit& /*hit*/) && {}
};
struct Tank : Entity<Tank, Armour, Both> {};

// Destructors in columns

void release(int channel);

struct Channel {
    int number = 0;
    // mistake: ~Channel() { release(number); }
    // warning: destructor then runs for each copy | Channel
    ~Channel() = default;
};
struct Echo {
    // mistake: int number = 0; ~Echo() { release(number); }
    // warning: destructor then runs for each copy | Echo
    std::string text;
};
struct Disarms {
    Disarms() = default;
    Disarms(Disarms&& other) noexcept : number(other.number) { other.number = 0; }
    ~Disarms() { release(number); }
    int number = 0;
};
struct Virtual {
    virtual ~Virtual() = default;
};
struct Owns {
    std::unique_ptr<int> owned;
};
struct InRows {
    ~InRows() { release(0); }
};

// mistake: struct Spark : Entity<Spark, Spinner> { ~Spark() { release(0); } };
// warning: runs at its spawn | Spark
// mistake: struct Spark : Entity<Spark, Echo> { ~Spark() { release(0); } };
// warning: runs at its spawn | Spark
// mistake: struct Spark : Entity<Spark, medley::maybe<Dizzy>> { ~Spark() { release(0); } };
// warning: runs at its spawn | Spark
struct Spark : Entity<Spark, Spinner> {};
struct Siren : Entity<Siren, Channel, medley::maybe<Echo>, Disarms, Virtual, Owns> {};
struct Tower : Entity<Tower, InRows> {
    ~Tower() { release(0); }
};

// Listening for a system

struct Music {
    // mistake: void on(const medley::added<Paused>&) {}
    // warning: never called for a system | Music Paused
    // mistake: void on(auto&, medley::removed<Playing>) {} void on(Hit) {}
    // warning: never called for a system | Music Playing
    void on(const medley::added<Spinner>& /*added*/) {}
};
struct Census {
    template <class Component>
    void on(const medley::added<Component>& /*added*/) {}
};
struct Recorder {
    void on(const auto& /*event*/) {}
};

struct World : medley::world<World, Clock, Music, Census, Recorder, medley::maybe<Paused>,
                             medley::one_of<Playing, Weather>, Coin, Barrel, Crate, Tank, Tower,
                             medley::columns<Spark>, medley::columns<Siren>> {};

int main() {
    World world;
    medley::spawn<Coin>(world);
    Tank tank;
    medley::send(tank, Hit{});
}
