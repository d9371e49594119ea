#!/usr/bin/env bash
# On Linux, shows that the executable, a wheel and a git URL each work outside the checkout.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
cd "$scratch"

resources=$(find "$checkout/resources" -type f ! -name '.*' \
  ! -path '*/resources/generators/*' ! -path '*/__pycache__/*' | wc -l)

# With no Python on the path, and no locale to help with accents.
# A copy loads only the resources that it has, so count them too.
self_test() {
  local report
  # Far from the display numbers that pytest's virtual screen may be taking at this moment.
  report=$(xvfb-run -a -n 300 -s '-screen 0 1280x1024x24' \
    env -u PYTHONPATH -u LD_LIBRARY_PATH PATH=/nowhere LC_ALL=C "$2" --self-test)
  echo "$1: $report"
  [[ $report == *" $resources resources"* ]] || {
    echo "$1 should have $resources resources" >&2
    exit 1
  }
}

python3 "$checkout/packaging/build.py"
(cd "$checkout/dist" && sha256sum --check ./*-linux-*.sha256)
unpacked="$scratch/Jeux d'été"
mkdir "$unpacked"
tar -xzf "$checkout"/dist/*-linux-*.tar.gz -C "$unpacked"
chmod -R a-w "$unpacked"
HOME=$scratch/home XDG_DATA_HOME='' "$unpacked/enigma-risk/install.sh"
self_test "The unpacked download" "$unpacked/enigma-risk/enigma-risk"
self_test "The installed download" "$scratch/home/.local/bin/enigma-risk"

# From a copy, since setuptools would reuse whatever an earlier run left in build/.
mkdir source
cp -R "$checkout"/{enigma_risk,resources,setup.cfg,pyproject.toml,README.md,LICENSE} source
python3 -m venv environment
environment/bin/pip wheel -q --no-deps -w wheels ./source
environment/bin/pip install -q wheels/*.whl
self_test "The wheel" "$scratch/environment/bin/enigma-risk"

# A repository of the same copy, so that uncommitted work is what gets checked here too.
git init -q source
cp "$checkout/.gitignore" source
git -C source add .
git -C source -c user.name=check -c user.email=check@localhost commit -q --no-gpg-sign -m Check
environment/bin/pip uninstall -q -y enigma-risk
environment/bin/pip install -q "git+file://$scratch/source"
self_test "The git URL" "$scratch/environment/bin/enigma-risk"
