// The tuning file and the saved game. Saving is slow to compile, so only this file includes it.
#include "systems.hpp"

#define MEDLEY_WITH_SAVE
#include "medley.hpp"

#include <cstdio>
#include <optional>
#include <string>

namespace {

std::string name_of_save(int number) { return "progress-" + std::to_string(number); }

/// `load` has checked the types. Only the game knows which numbers make sense.
std::string nonsense_in(const Progress& saved) {
    const auto is_count = [](auto number) { return number >= 0 && number <= 10'000'000; };
    if (saved.level < 0 || saved.level >= level_count)
        return "there is no level " + std::to_string(saved.level);
    if (!is_checkpoint(saved.level, saved.checkpoint)) return "its checkpoint is not at a lantern";
    if (!is_count(saved.coins) || !is_count(saved.coins_in_all) || !is_count(saved.deaths) ||
        !is_count(saved.seconds))
        return "its score is out of range";
    return "";
}

} // namespace

// [platformer-tuning]
std::string read_tuning(JumpTuning& tuning) {
    const medley::load_result result = medley::load(tuning, app::read_text("jump.json"));
    if (!result) return "jump.json is not used: " + result.error;
    return result.notes.empty() ? "" : "jump.json: " + result.notes.front(); // a misspelt name
}
// [/platformer-tuning]

std::string SaveFile::read(Progress& progress) {
    // The highest number is the one in use. The player may have deleted some before it.
    for (int next = 2; next < number + 10; ++next) {
        if (app::stored(name_of_save(next))) number = next;
    }
    const std::optional<std::string> text = app::stored(name_of_save(number));
    Progress saved;
    std::string damage = text ? medley::load(saved, *text).error : "";
    if (text && damage.empty()) damage = nonsense_in(saved);
    if (text && damage.empty()) progress = saved;
    level = progress.level;
    checkpoint = progress.checkpoint;

    if (damage.empty()) return "";
    std::printf("damaged save: %s\n", damage.c_str());
    return "The save is damaged, so this is a new game. The old one is kept as " +
           name_of_save(number++) + ".txt: " + damage;
}

// [platformer-save]
void SaveFile::update(const Progress& progress, float /*dt*/) {
    if (progress.level == level && progress.checkpoint == checkpoint) return;
    level = progress.level;
    checkpoint = progress.checkpoint;
    app::store(name_of_save(number), medley::save(progress));
}
// [/platformer-save]
