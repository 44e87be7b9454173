// Frees an entity under its own handler. aborts.py checks how the program ends.
#include <medley/entity.hpp>

#include <optional>

MEDLEY_FANOUT(Entity, update);

struct Bomb {
    void update(auto& self, auto& owner) {
        if (&self == &*owner) owner.reset();
    }
};
struct Crate : Entity<Crate, medley::one_of<Bomb>> {};

int main() {
    std::optional<Crate> crate(std::in_place);
    crate->update(crate);
}
