#pragma once

struct World;

struct Position {
    float x = 0, y = 0;
};

struct Falling {
    float speed = 0;
    void update(Position& at, float dt);
};

struct Weather {
    void update(World& world, float dt);
};
