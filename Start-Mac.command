#!/bin/sh
# Starts Bedside on a Mac: double-click this file.
cd "$(dirname "$0")" || exit 1
PATH="$PATH:/usr/local/bin:/opt/homebrew/bin"

for python in python3.15 python3.14 python3.13 python3.12 python3.11 python3; do
    # Apple's own is too old, and offers to download the developer tools when it is run.
    [ "$(command -v "$python")" = /usr/bin/python3 ] && continue
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && exec "$python" run.py "$@"
done
echo "Bedside needs Python 3.11 or later. Install it from the page that is opening, and double-click this file again."
open "https://www.python.org/downloads/"
exit 1
