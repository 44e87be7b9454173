// Built with -ffast-math, where the compiler takes every number not to be NaN. It is a program of
// its own, so that the linker cannot give it a function that was compiled without.
#include <medley/game/time/fixed_step.hpp>
#include <medley/game/time/interval.hpp>
#include <medley/game/time/tween.hpp>

#include <cstdint>
#include <cstdio>

namespace {

const volatile std::uint32_t nan_bits[] = {0x7FC0'0000, 0xFFC0'0000};

bool ignores(const float& nan) {
    const auto idle = [](float /*dt*/) {};
    medley::fixed_step step{0.25, 5};
    medley::timer timer{0.5f};
    medley::interval interval{0.25f};
    medley::tween<float> tween{0, 8, 1};
    return step.advance(0.375f, idle) == 1 && step.advance(nan, idle) == 0 &&
           step.advance(0.5f, idle) == 2 && step.alpha() == 0.5f &&       //
           !timer.tick(nan) && !timer.tick(0.25f) && timer.tick(0.25f) && //
           interval.tick(nan) == 0 && interval.tick(0.5f) == 2 &&         //
           tween.tick(nan) == 0 && tween.tick(0.5f) == 4 &&               //
           medley::timer{nan}.tick(0) && medley::interval{nan}.tick(5) == 1 &&
           medley::tween<float>{0, 8, nan}.value() == 8;
}

} // namespace

int main() {
    for (const std::uint32_t bits : nan_bits) {
        if (ignores(__builtin_bit_cast(float, bits))) continue;
        std::printf("the NaN %x counted as time\n", static_cast<unsigned>(bits));
        return 1;
    }
}
