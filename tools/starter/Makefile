# `make play` builds the game from every .cpp file here, and runs it.

CXXFLAGS ?= -O1 -Wall -Wextra
SFML = $(shell pkg-config --cflags --libs sfml-graphics)

game: $(wildcard *.cpp *.hpp)
	$(CXX) -std=c++20 $(CXXFLAGS) $(filter %.cpp,$^) $(SFML) $(LDFLAGS) -o $@

.PHONY: play
play: game
	./game
