#!/bin/sh
# Double-click this on macOS to host a game. On Linux, run it.
cd "$(dirname "$0")" || exit 1

system=$(defaults read -g AppleLanguages 2>/dev/null | tr -dc 'a-zA-Z')
language=$(printf %.2s "${system:-${LC_ALL:-${LC_MESSAGES:-$LANG}}}")
[ -d "src/resistance/languages/$language/launcher" ] || language=en

tell() {
    cat "src/resistance/languages/$language/launcher/$1.txt"
    read -r _
}

for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11 \
    /usr/local/bin/python3 /opt/homebrew/bin/python3; do
    python=$(command -v "$name") || continue
    # Apple's own is too old, and asking it starts the download of a compiler.
    [ "$(uname) $python" = "Darwin /usr/bin/python3" ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" scripts/play.py "$language" "$@" && exit
        tell stopped
        exit 1
    fi
done

if tell no_python; then
    [ "$(uname)" = Darwin ] && opener=open || opener=xdg-open
    "$opener" https://www.python.org/downloads/
fi
exit 1
