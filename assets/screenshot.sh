#!/usr/bin/env bash
# Remakes assets/tutor.png from the real program. Run it from the project's root.
# Needs xvfb-run, xterm, xdotool, ImageMagick and the DejaVu fonts.
set -euo pipefail

if [[ ${1:-} != --on-display ]]; then
  cargo build --release
  exec xvfb-run --auto-servernum --server-args '-screen 0 1600x1200x24' "$0" --on-display
fi

home=$(mktemp -d)
trap 'kill %1; rm -rf "$home"' EXIT
HOME=$home XDG_DATA_HOME=$home LANG=C.UTF-8 \
  xterm -tn xterm-256color -geometry 80x24+0+0 -b 14 -bw 0 -fa 'DejaVu Sans Mono' -fs 13 \
  -fg '#d8d8d8' -bg '#16161c' -e target/release/sudoku-tutor xy-wing &
window=$(xdotool search --sync --onlyvisible --class xterm)
sleep 1
xdotool mousemove 10 10 key Next
sleep 1
import -window "$window" -strip assets/tutor.png
