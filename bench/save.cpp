// Saving and loading, against nlohmann/json code written by hand for the same fields.
#include "contender.hpp"

#include <medley.hpp>
#include <medley/save.hpp>

#include <cstdlib>
#include <string>
#include <vector>

namespace bench {
namespace {

using nlohmann::json;

MEDLEY_FANOUT(Saved, update);

struct Body {
    float x = 0, y = 0, vx = 0, vy = 0;
};
struct Life {
    int hp = 0;
    bool is_hurt = false;
    std::string name;
};
struct Unit : Saved<Unit, Body, Life> {};
struct Army : medley::world<Army, Unit> {};

Body body_of(std::size_t index) {
    const auto along = static_cast<float>(index % 1000);
    return {along * 0.37f, along * -1.1f, 0.5f, along / 7};
}
Life life_of(std::size_t index) { return {static_cast<int>(index % 100), index % 3 == 0, "unit"}; }

Checksum checksum_of(const Body& body, const Life& life) {
    return checksum(body.x, body.y) + checksum(body.vx, body.vy) +
           static_cast<Checksum>(life.hp + int{life.is_hurt} + static_cast<int>(life.name.size()));
}

struct WithMedley {
    Army army;

    void add(const Body& body, const Life& life) { medley::spawn<Unit>(army, body, life); }
    std::string save() const { return medley::save(army); }
    void load(const std::string& text) {
        if (!medley::load(army, text)) std::abort();
    }
    Checksum sum() const {
        Checksum all = 0;
        medley::each(army,
                     [&](const Body& body, const Life& life) { all += checksum_of(body, life); });
        return all;
    }
};

/// One flat object for each unit, filled in place, which is quicker than from braces. It keeps no
/// handles.
struct ByHand {
    std::vector<std::pair<Body, Life>> units;

    void add(const Body& body, const Life& life) { units.emplace_back(body, life); }
    std::string save() const {
        json all = json::array();
        for (const auto& [body, life] : units) {
            json& unit = all.emplace_back();
            unit["x"] = body.x;
            unit["y"] = body.y;
            unit["vx"] = body.vx;
            unit["vy"] = body.vy;
            unit["hp"] = life.hp;
            unit["is_hurt"] = life.is_hurt;
            unit["name"] = life.name;
        }
        return all.dump();
    }
    void load(const std::string& text) {
        const json all = json::parse(text);
        units.clear();
        for (const json& unit : all) {
            units.emplace_back(Body{unit.at("x"), unit.at("y"), unit.at("vx"), unit.at("vy")},
                               Life{unit.at("hp"), unit.at("is_hurt"), unit.at("name")});
        }
    }
    Checksum sum() const {
        Checksum all = 0;
        for (const auto& [body, life] : units) all += checksum_of(body, life);
        return all;
    }
};

template <class Way, bool TimesTheLoad>
class Saving : public Contender {
public:
    explicit Saving(std::size_t size) {
        for (std::size_t index = 0; index < size; ++index)
            saved_.add(body_of(index), life_of(index));
        if (TimesTheLoad) text_ = saved_.save();
    }

    void frame() override { TimesTheLoad ? loaded_.load(text_) : void(text_ = saved_.save()); }

    Checksum result() override {
        if (!TimesTheLoad) loaded_.load(text_);
        return loaded_.sum();
    }

private:
    Way saved_, loaded_;
    std::string text_;
};

const Entries entries{
    entry<Saving<WithMedley, false>>("save", "medley"),
    entry<Saving<ByHand, false>>("save", "by hand"),
    entry<Saving<WithMedley, true>>("load", "medley"),
    entry<Saving<ByHand, true>>("load", "by hand"),
};

} // namespace
} // namespace bench
