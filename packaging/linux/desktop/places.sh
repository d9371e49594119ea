# shellcheck shell=sh disable=SC2034
# Where install.sh puts things, and so where uninstall.sh finds them.

data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/lib/enigma-risk # not $data/enigma-risk, which holds the player's files
link=$HOME/.local/bin/enigma-risk
entry=$data/applications/enigma-risk.desktop
file_type=$data/mime/packages/enigma-risk.xml
icons=$data/icons/hicolor
icon_sizes="16 32 64 256"

link_is_ours() {
  [ "$(readlink "$link")" = "$program/enigma-risk" ]
}

# A desktop that lacks one of these tools has no such cache to refresh.
refresh_desktop() {
  update-mime-database "$data/mime" 2>/dev/null || true
  update-desktop-database "$data/applications" 2>/dev/null || true
  touch -c "$icons"
}
