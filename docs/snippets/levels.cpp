// The samples of docs/recipes.md that draw, or read an editor's file. It exits with 0 if they do
// what the page says.
#include <medley.hpp>
#include <medley/app.hpp>
#include <medley/save.hpp>

#include <map>
#include <queue>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace app = medley::app;

namespace {

MEDLEY_FANOUT(Entity, update, draw);

struct Position : medley::vec2 {};
struct Coin : Entity<Coin, Position> {};

const app::texture tileset =
    app::make_texture("tiles", {64, 16}, [](int, int) { return app::color::red; }, {16, 16});

// [scenery]
struct Scenery {
    std::vector<medley::tilemap> layers;
    void draw(app::canvas& canvas) const {
        for (const medley::tilemap& layer : layers) canvas.tiles(layer, tileset);
    }
};
struct World : medley::world<World, Scenery, medley::tilemap, Coin> {};
// [/scenery]

// clang-format off
// [tiled]
struct Object { std::string name; unsigned gid{}; float x{}, y{}, height{}, rotation{}; };
struct Layer { std::string name, type; std::vector<unsigned> data; std::vector<Object> objects; };
struct Tileset { int margin{}, spacing{}, tilewidth{}; }; // All 0 for one in a file of its own.
struct Tiled { std::string orientation; int width{}, tilewidth{}, tileheight{};
               std::vector<Tileset> tilesets; std::vector<Layer> layers; };
std::string open_level(World& world, std::string_view json) {
    auto [map, notes] = std::pair<Tiled, std::string>();
    if (const auto result = medley::load(map, json); !result) return result.error;
    if (map.orientation != "orthogonal" || map.tilewidth != map.tileheight) return "use squares";
    const auto [margin, spacing, side] = map.tilesets.size() == 1 ? map.tilesets[0] : Tileset{1};
    if (margin + spacing != 0 || (side && side != map.tilewidth)) return "use one tight tileset";
    for (const auto& [name, type, data, objects] : map.layers) {
        for (const Object& it : objects) { // Tiled places a tile object by its bottom.
            const Position at{{it.x, it.gid != 0 ? it.y - it.height : it.y}};
            if (it.rotation != 0 || !medley::spawn_named(world, it.name, at))
                notes += "left out: " + it.name + '\n';
        }
        if (data.empty() && type != "objectgroup") notes += "no tiles in: " + name + '\n';
        const medley::tilemap tiles{data, map.width, {.size = map.tilewidth}};
        medley::get<Scenery>(world).layers.push_back(tiles);
        if (name == "Walls") medley::get<medley::tilemap>(world) = tiles;
    }
    return medley::get<medley::tilemap>(world).rows() == 0 ? notes + "no layer Walls\n" : notes;
}
// [/tiled]
// clang-format on

bool tiled_works() {
    const std::string level = R"({"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16,
        "orientation": "orthogonal", "infinite": false,
        "tilesets": [{"firstgid": 1, "source": "tiles.tsx"}], "layers": [
        {"name": "Sky", "type": "tilelayer", "data": [4, 0, 0, 0, 0, 0]},
        {"name": "Walls", "type": "tilelayer", "data": [0, 0, 0, 1, 2147483650, 0]},
        {"name": "Things", "type": "objectgroup",
         "objects": [{"name": "Coin", "gid": 3, "x": 4.5, "y": 16, "height": 16}]}]})";
    World opened, world;
    if (!open_level(opened, level).empty() || !medley::load(world, medley::save(opened)))
        return false;

    app::canvas canvas;
    world.draw(canvas);
    std::string frames;
    canvas.flush([&](const app::drawn& piece) { frames += std::to_string(piece.frame); });

    const auto fault_with = [&](std::string_view old, std::string_view edited) {
        World other;
        return open_level(other, std::string(level).replace(level.find(old), old.size(), edited));
    };
    return frames == "301" && *medley::first<Position>(world) == medley::vec2{4.5F, 0} &&
           medley::slide(world, {20, 0, 8, 8}, {0, 99}).box.y == 8 &&
           fault_with("Coin", "Cion") == "left out: Cion\n" &&
           fault_with(R"("Coin")", R"("Coin", "rotation": 90)") == "left out: Coin\n" &&
           fault_with("Walls", "walls") == "no layer Walls\n" &&
           fault_with("data", "chunks") == "no tiles in: Sky\n" &&
           fault_with("[4, 0, 0, 0, 0, 0]", R"("BAAAAA==")").starts_with("layers[0].data");
}

// clang-format off
// [aseprite]
struct Frame { medley::box frame; float duration{}; };
struct Tag { std::string name, direction, repeat; int from{}, to{}; };
struct Meta { medley::box size; std::vector<Tag> frameTags; };
template <class Frames> struct Aseprite { Frames frames; Meta meta; };
struct Clips { std::map<std::string, app::animation> tags; std::vector<float> seconds; };

std::string read_clips(Clips& clips, std::string_view json) {
    Aseprite<std::vector<Frame>> file; // It writes the frames as an array, or as a hash.
    if (Aseprite<std::map<std::string, Frame>> hash; medley::load(hash, json)) {
        for (const auto& [name, frame] : hash.frames) file.frames.push_back(frame);
        file.meta = hash.meta;
    } else if (const auto result = medley::load(file, json); !result) return result.error;
    std::map<float, float> cells; // Each frame's time, by its place in the sheet.
    for (const auto& [at, duration] : file.frames)
        cells[(at.x + at.y / at.h * file.meta.size.w) / at.w] = duration / 1000;
    for (clips = {}; const auto& [cell, seconds] : cells)
        if (cell == static_cast<float>(clips.seconds.size())) clips.seconds.push_back(seconds);
    if (clips.seconds.size() != file.frames.size()) return "do not trim, pad or merge the frames";
    for (const auto& [name, direction, repeat, from, to] : file.meta.frameTags) {
        if (direction != "forward" || repeat > "1") return name + ": play forward, once or always";
        clips.tags[name] = {.first = from, .count = to - from + 1, .loop = repeat != "1"};
    }
    return file.frames.empty() ? "it has no frames" : "";
}
// [/aseprite]
// clang-format on

bool aseprite_works() {
    const std::string first = R"({"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 100})";
    const std::string second = R"({"frame": {"x": 16, "y": 0, "w": 16, "h": 16}, "duration": 500})";
    const std::string third = R"({"frame": {"x": 0, "y": 16, "w": 16, "h": 16}, "duration": 50})";
    const auto sheet = [](const std::string& frames) {
        return R"({"frames": )" + frames + R"(, "meta": {"size": {"w": 32, "h": 32}, "frameTags":
            [{"name": "walk", "from": 1, "to": 2, "direction": "forward"}]}})";
    };
    const auto plays = [&](const std::string& frames) {
        Clips clips;
        if (!read_clips(clips, sheet(frames)).empty()) return false;
        app::canvas canvas;
        for (const float age : {0.49F, 0.51F, 0.56F}) {
            const app::texture& hero = tileset;
            // [clip]
            canvas.sprite(hero, {.frame = clips.tags.at("walk").frame(age, clips.seconds)});
            // [/clip]
        }
        std::string shown;
        canvas.flush([&](const app::drawn& piece) { shown += std::to_string(piece.frame); });
        return shown == "121";
    };
    Clips merged;
    return plays('[' + first + ',' + second + ',' + third + ']') &&
           plays(R"({"a 9": )" + first + R"(, "a 10": )" + second + R"(, "a 11": )" + third +
                 '}') &&
           read_clips(merged, sheet('[' + first + ',' + first + ']')).starts_with("do not") &&
           read_clips(merged, "{}") == "it has no frames";
}

struct Game;

// [fade]
struct Dark {};

struct Fade {
    medley::timer out{0.3F}, in{0.3F};

    medley::flow update(Game& game, float dt) {
        if (out.done() && in.tick(dt)) medley::detach<Fade>(game);
        if (out.tick(dt)) medley::send(game, Dark{});
        return medley::flow::stop;
    }
    void draw(app::canvas& canvas) const {
        const app::color veil = app::color::black.faded(out.progress() - in.progress());
        canvas.rectangle({0, 0, canvas.size().x, canvas.size().y}, {.color = veil, .layer = 1000});
    }
};

struct Playing {};
struct Title {
    void on(Game& game, Dark /*event*/) const { medley::become(game, Playing{}); }
};

struct Game : medley::world<Game, medley::maybe<Fade>, medley::one_of<Title, Playing>, Coin> {};
// [/fade]

bool fade_works() {
    Game game;
    medley::attach(game, Fade{});
    int steps = 0, darkness_at_the_change = 0;
    for (app::canvas canvas; medley::find<Fade>(game) != nullptr && steps < 99; ++steps) {
        const bool was_title = medley::find<Title>(game) != nullptr;
        game.update(1 / 60.F);
        game.draw(canvas);
        canvas.flush([&](const app::drawn& veil) {
            if (was_title && medley::find<Playing>(game)) darkness_at_the_change = veil.color.a;
        });
    }
    return darkness_at_the_change == 255 && steps == 36;
}

// [way]
/// An arrow for each `floor` tile from which the goal can be reached, and `#` for the others.
medley::tilemap ways_to(medley::vec2 goal, const medley::tilemap& map, char32_t floor) {
    const std::vector<unsigned> unknown(static_cast<unsigned>(map.columns() * map.rows()), '#');
    medley::tilemap ways{unknown, map.columns(), {.size = map.size()}};
    std::queue<std::tuple<int, int, char>> next;
    for (next.emplace(map.column_at(goal.x), map.row_at(goal.y), '*'); !next.empty(); next.pop()) {
        const auto [column, row, arrow] = next.front();
        if (map.at(column, row) != floor || ways.at(column, row) != '#') continue;
        ways.set(column, row, arrow);
        next.emplace(column - 1, row, '>');
        next.emplace(column + 1, row, '<');
        next.emplace(column, row - 1, 'v');
        next.emplace(column, row + 1, '^');
    }
    return ways;
}

/// Towards the middle of the next tile. At the goal, or with no way, of this one.
medley::vec2 heading(const medley::tilemap& ways, medley::vec2 from) {
    const char32_t arrow = ways.at(from);
    const int column = ways.column_at(from.x) + (arrow == '>') - (arrow == '<');
    const int row = ways.row_at(from.y) + (arrow == 'v') - (arrow == '^');
    const medley::vec2 middle{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
    return normalized(middle * ways.size() - from);
}
// [/way]

bool way_works() {
    const medley::tilemap map{"..#.#.\n.##.##\n....#."};
    const medley::vec2 goal{56, 8};
    const medley::tilemap ways = ways_to(goal, map, '.');
    const medley::tilemap numbered{std::vector<unsigned>{0, 0, '>', 0}, 2};
    medley::box body{18, 2, 12, 12};
    const auto middle = [&] { return medley::vec2{body.x + 6, body.y + 6}; };
    for (int step = 0; step < 250; ++step)
        body = medley::slide(map, body, heading(ways, middle())).box;
    return distance(middle(), goal) < 2 && ways.at(5, 0) == '#' &&
           ways_to({24, 24}, numbered, 0).at(0, 0) == '>' &&
           ways_to({24, 24}, numbered, 0).at(0, 1) == '#';
}

} // namespace

int main() { return tiled_works() && aseprite_works() && fade_works() && way_works() ? 0 : 1; }
