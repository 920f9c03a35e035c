#!/bin/sh
# Starts Bedside on Linux: double-click this file, or choose Run as a Program.
cd "$(dirname "$0")" || exit 1
get_python="https://www.python.org/downloads/"

# A file manager gives it no window to show its progress in.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$BEDSIDE_HAS_WINDOW" ]; then
    export BEDSIDE_HAS_WINDOW=1
    for terminal in "ptyxis --" "gnome-terminal --" "kgx --" "konsole -e" "xfce4-terminal -x" \
        "mate-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
        # shellcheck disable=SC2086
        command -v "${terminal% *}" >/dev/null && exec $terminal sh "$PWD/Start-Linux.sh" "$@"
    done
fi

give_up() {
    [ -t 0 ] && printf 'Press Enter to close this window.' && read -r _
    exit 1
}

# The computer's own Python comes first, since it is the likeliest to be whole.
for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 ""; do
    "$python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 16))' 2>/dev/null && break
done
if [ -z "$python" ] && python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    python=python3
fi
if [ -z "$python" ]; then
    echo "Bedside needs Python 3.11 or later. Install it with your package manager or from $get_python and start again."
    xdg-open "$get_python" 2>/dev/null
    give_up
fi
"$python" run.py "$@" || give_up
