# The game is every .cpp file here. Only what changed is compiled again.
#
#   make play      builds ./game quickly, with debug information, and runs it
#   make gdb       builds ./game, and opens it in gdb, which debugger/ teaches about medley
#   make debug     builds ./game-debug, and runs it under the sanitizers
#   make release   builds ./game-release, optimised, to give to players
#   make clean     removes all that these made

CXXFLAGS ?= -Wall -Wextra

mode = play
play_flags = -O0 -g
debug_flags = -O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
release_flags = -O2 -DNDEBUG

sfml_flags := $(shell pkg-config --cflags sfml-graphics)
sfml_libraries := $(shell pkg-config --libs sfml-graphics)
compiler = $(CXX) -std=c++20 $($(mode)_flags) $(sfml_flags) $(CPPFLAGS) $(CXXFLAGS)

out = build/$(mode)
program = $(patsubst %-play,%,game-$(mode))
objects = $(patsubst %.cpp,$(out)/%.o,$(wildcard *.cpp))

ifeq ($(MAKELEVEL),0)
MAKEFLAGS += --no-print-directory -j$(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
endif
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

.PHONY: all play debug release clean always
.DELETE_ON_ERROR:

all: $(program)

play: $(program)
	./$(program)

.PHONY: gdb
gdb: $(program)
	gdb -q -x debugger/medley.py $(GDBFLAGS) ./$(program)

# Graphics drivers leak, and their reports would bury yours.
debug:
	@$(MAKE) mode=debug
	ASAN_OPTIONS=detect_leaks=0:$$ASAN_OPTIONS UBSAN_OPTIONS=print_stacktrace=1 ./game-debug

release:
	@$(MAKE) mode=release

clean:
	rm -rf build/play build/debug build/release game game-debug game-release

$(program): $(objects) $(out)/link.txt
	$(compiler) $(objects) $(sfml_libraries) $(LDFLAGS) -o $@

$(out)/%.o: %.cpp $(out)/precompiled.hpp.gch
	$(compiler) -MMD -MP -include $(out)/precompiled.hpp -c $< -o $@

$(out)/precompiled.hpp.gch: $(out)/compile.txt
	@echo '#include "../../libraries.hpp"' > $(out)/precompiled.hpp
	$(compiler) -MMD -MP -x c++-header $(out)/precompiled.hpp -o $@

# Each is rewritten only when it differs, so that a new flag or a deleted file is a change too.
remember = @mkdir -p $(out); echo $(1) | cmp -s - $@ || echo $(1) > $@
$(out)/compile.txt: always
	$(call remember,$(compiler))
$(out)/link.txt: always
	$(call remember,$(objects) $(sfml_libraries) $(LDFLAGS))

-include $(wildcard $(out)/*.d)
