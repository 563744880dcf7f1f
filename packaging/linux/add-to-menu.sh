#!/bin/sh
# Puts the game in your applications menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
entry="${XDG_DATA_HOME:-$HOME/.local/share}/applications/ironcross.desktop"

# A desktop entry escapes a command twice: as a quoted argument, then as a value.
program=$(printf '%s' "$here/ironcross" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
icon=$(printf '%s' "$here/ironcross.png" | sed 's/\\/\\\\/g')

mkdir -p "$(dirname "$entry")"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/ironcross.desktop"
    printf 'Exec="%s" %%f\nIcon=%s\n' "$program" "$icon"
} >"$entry"
echo "Added Iron Cross Poker to the menu. To take it out, delete $entry"
