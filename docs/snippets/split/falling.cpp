#include "components.hpp"

constexpr float gravity = 900;

void Falling::update(Position& at, float dt) {
    speed += gravity * dt;
    at.y += speed * dt;
}
