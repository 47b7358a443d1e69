#!/usr/bin/env bash
# Remakes assets/tutor.gif from the real program. Run it from the project's root.
# Needs xvfb-run, xterm, xdotool, ImageMagick and the DejaVu fonts.
set -euo pipefail

if [[ ${1:-} != --on-display ]]; then
  cargo build --release
  exec xvfb-run --auto-servernum --server-args '-screen 0 1600x1200x24' "$0" --on-display
fi

home=$(mktemp -d)
trap 'kill %1; rm -rf "$home"' EXIT
HOME=$home XDG_DATA_HOME=$home LANG=C.UTF-8 \
  xterm -tn xterm-256color -geometry 80x24+0+0 -b 14 -bw 0 -fa 'DejaVu Sans Mono' -fs 12 \
  -ti vt340 -xrm 'XTerm*numColorRegisters: 256' -xrm 'XTerm*allowWindowOps: true' \
  -fg '#d8d8d8' -bg '#16161c' -e env COLORTERM=truecolor target/release/sudoku-tutor xy-wing &
window=$(xdotool search --sync --onlyvisible --class xterm)
sleep 1
xdotool mousemove 10 10

frames=()
# Presses a key, and keeps the window as a frame that stays for the given seconds.
frame() {
  local key=$1 seconds=$2 file=$home/${#frames[@]}.png
  xdotool key "$key"
  sleep 0.5
  import -window "$window" "$file"
  frames+=(-delay "${seconds}x1" "$file")
}
frame Right 4
frame Right 3
frame Next 4
frame Down 3
frame Down 3
frame Down 3
frame Down 3
frame Down 5
convert -loop 0 "${frames[@]}" +dither -colors 128 -layers optimize -strip assets/tutor.gif
