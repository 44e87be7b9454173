// Compiled for Clang's MSVC target, which lays classes out as MSVC does. Nothing is run.
#include <medley/entity.hpp>

MEDLEY_FANOUT(Entity, update);

struct Tag {};
struct OtherTag {};
struct Brain {
    void update() {}
};
struct Position {
    float x = 0, y = 0;
};

struct TagsFirst : Entity<TagsFirst, Tag, OtherTag, Brain, Position> {};
struct TagsLast : Entity<TagsLast, Position, Tag, OtherTag, Brain> {};
struct Bundled : Entity<Bundled, Tag, medley::bundle<OtherTag, Position>, Brain> {};
struct OnlyTags : Entity<OnlyTags, Tag, OtherTag, Brain> {};

static_assert(sizeof(TagsFirst) == sizeof(Position));
static_assert(sizeof(TagsLast) == sizeof(Position));
static_assert(sizeof(Bundled) == sizeof(Position));
static_assert(sizeof(OnlyTags) == 1);
