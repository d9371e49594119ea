#!/bin/sh
# Installs Enigma & Risk for this user alone, in place of any earlier version.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
# shellcheck source-path=SCRIPTDIR
. "$here/desktop/places.sh"

if [ ! -f "$here/enigma-risk" ]; then
  echo "The program is missing from $here. Unpack the whole download, and run install.sh there." >&2
  exit 1
fi

# Copy first and swap after, so that a full disk leaves the earlier version working.
mkdir -p "${program%/*}" "${link%/*}" "${entry%/*}" "${file_type%/*}"
rm -rf "$program.new"
cp -RP "$here" "$program.new"
chmod -R u+w "$program.new"
rm -rf "$program"
mv "$program.new" "$program"

if [ -e "$link" ] && ! link_is_ours; then
  echo "$link belongs to something else, and stays as it is."
else
  ln -sf "$program/enigma-risk" "$link"
fi
for size in $icon_sizes; do
  mkdir -p "$icons/${size}x$size/apps"
  cp "$program/_internal/enigma_risk/resources/icons/icon-$size.png" \
    "$icons/${size}x$size/apps/enigma-risk.png"
done
cp "$program/desktop/enigma-risk.xml" "$file_type"

# A desktop entry escapes twice: once for the quoted argument, and once for the value.
escaped=$(printf %s "$program/enigma-risk" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
  grep -v '^Exec=' "$program/desktop/enigma-risk.desktop"
  printf 'Exec="%s" %%f\n' "$escaped"
} >"$entry"
refresh_desktop

echo "Enigma & Risk is in your applications menu. To remove it, run $program/uninstall.sh"
