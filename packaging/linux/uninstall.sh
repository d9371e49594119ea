#!/bin/sh
# Removes what install.sh added. Saved games and preferences stay.
set -eu
# shellcheck source-path=SCRIPTDIR
. "$(dirname -- "$0")/desktop/places.sh"

if link_is_ours; then
  rm "$link"
fi
for size in $icon_sizes; do
  rm -f "$icons/${size}x$size/apps/enigma-risk.png"
done
rm -f "$entry" "$file_type"
rm -rf "$program"
refresh_desktop

echo "Enigma & Risk is removed. Your saved games and preferences are untouched."
