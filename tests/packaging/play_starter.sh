#!/usr/bin/env bash
# usage: play_starter.sh DIR. Steers the starter game's player through the coin on its right.
set -euo pipefail

make --no-print-directory -C "$1" play &
window=$(timeout 60 xdotool search --sync --onlyvisible --name 'My game')
xdotool windowfocus --sync "$window"

# Repeated taps, since a busy machine may draw few frames, and the first may come too early.
for _ in {1..40}; do xdotool keydown Right sleep 0.1 keyup Right; done
while [[ -n $(jobs -r) ]]; do xdotool key Escape sleep 0.2; done
wait $!
