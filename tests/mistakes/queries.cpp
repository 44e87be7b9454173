// Mistakes inside a query's function, where the compiler has most to say about how it got there.
// check.py explains the comments.
#include <medley.hpp>

MEDLEY_FANOUT(Entity, hurt, fire);

struct Body {
    medley::box bounds() const { return {}; }
};
struct Damage {
    int amount = 0;
};
struct Health {
    void hurt(Damage /*damage*/) {}
};
struct Gun {
    void fire(medley::id /*self*/) {}
};
struct Hat {};

struct Player : Entity<Player, Body, Health, Gun, medley::family, medley::maybe<Hat>> {};
struct Bat : Entity<Bat, Body, Health, medley::family> {};
struct Wall : Entity<Wall, Body> {};
struct World : medley::world<World, Player, medley::columns<Bat>, Wall> {};

void play(World& w, medley::id who) {
    const auto key = [](Body&) { return 0; };
    const medley::box area;

    // mistake: medley::each(w, [](auto& e) { e.hurt(Damage{}); });
    // short: | Wall hurt
    // mistake: medley::visit(w, who, [](auto& e) { e.hurt(Damage{}); });
    // short: | Wall hurt
    // mistake: medley::visit<Health>(w, who, [&](auto& e) { e.fire(w); });
    // short: | fire
    // mistake: medley::each_sorted(w, key, [](auto& e) { e.hurt(Damage{}); });
    // short: | Wall hurt
    // mistake: medley::each_within(w, area, [](auto& e) { e.hurt(Damage{}); });
    // short: | Wall hurt
    // mistake: medley::overlaps<Player, Body>(w, [](auto&, auto& b) { b.hurt(Damage{}); });
    // short: | Wall hurt
    // mistake: medley::each_child(w, who, [&](auto& e) { e.fire(w); });
    // short: | Bat fire
    // mistake: medley::each<Bat>(w, [](auto& e) { e.amount = 1; });
    // short: | Bat medley_proxy
    medley::each_sorted<Health>(w, key, [](auto& e) { e.hurt(Damage{}); });

    // mistake: medley::each<Player>(w, [](auto& e) { e.fire(); });
    // error: was not given the world | Gun fire_method
    // mistake: medley::visit<Player>(w, who, [](auto& e) { e.hurt("badly"); });
    // error: cannot take the call | Health hurt_method
    // mistake: medley::each<Bat>(w, [](auto& e) { e.hurt({2}); });
    // error: in braces | hurt_method
    // mistake: medley::each<Wall>(w, [](auto& e) { medley::get<Health>(e); });
    // error: not in the entity's or world's list | Wall Health
    // mistake: medley::each<Bat>(w, [&](auto& e) { medley::attach(w, e, Hat{}); });
    // error: need medley::maybe | Bat Hat
    // mistake: medley::each(w, [&](Health& health) { medley::destroy(w, health); });
    // error: by handle or by id | Health
    // mistake: medley::overlaps<Player, Wall>(w, [](auto& a, auto&) { a.fire(); });
    // error: was not given the world | Gun fire_method
    // mistake: medley::overlaps<Health, Body>(w, [](auto& a, auto&) { a.hurt("badly"); });
    // short: | Health hurt_method
    // mistake: medley::each_within<Player>(w, area, [](auto& e) { e.fire(); });
    // error: was not given the world | Gun fire_method
    // mistake: medley::each_sorted<Player>(w, key, [](auto& e) { e.fire(); });
    // error: was not given the world | Gun fire_method
    // mistake: medley::each_top_down<Player>(w, [](auto& e) { e.fire(); });
    // error: was not given the world | Gun fire_method
    // mistake: medley::each(w, [&](Hat&) { medley::each<Gun>(w, [](auto& e) { e.fire(); }); });
    // error: was not given the world | Gun fire_method
    medley::each_within<Player>(w, area, [&](auto& e) { e.fire(w); });

    // mistake: medley::each<Player>(std::as_const(w), [](auto& e) { e.hurt(Damage{}); });
    // error: Mark it const | Health hurt_method
    medley::visit(w, who, [](auto& /*e*/) {});
}
