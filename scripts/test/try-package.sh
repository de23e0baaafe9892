#!/bin/sh
# Installs the package outside the checkout, and uses it. It packs the current build, unless it is
# given a tarball or a git URL.
set -eu
folder=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server" || true; rm -rf "$folder"' EXIT
fail() {
  echo "$1" >&2
  exit 1
}

package=${1:-$folder/$(npm pack --silent --ignore-scripts --pack-destination "$folder")}
cd "$folder"
echo '{}' >package.json
npm install --no-audit --no-fund --prefer-offline "$package"
wordhoard=node_modules/.bin/wordhoard

if find node_modules/wordhoard | grep -E '\.(test|spec)\.|/(fixtures|testing|e2e)$'; then
  fail 'The package ships the test files above.'
fi
for name in @angular jest typescript; do
  [ ! -e "node_modules/$name" ] || fail "The package installs $name, a development dependency."
done

echo jazz | $wordhoard play wordle --word jazz | grep '4 in place'
echo look | $wordhoard play adventure | grep '^> look'
$wordhoard export site

$wordhoard serve --host 127.0.0.1 --port 0 >banner &
server=$!
for _ in $(seq 30); do
  url=$(grep -o -m1 'http:[^ ]*' banner) && break
  sleep 1
done
[ -n "$url" ] || fail 'wordhoard serve printed no address.'
get() {
  node -e 'fetch(process.argv[1]).then((reply) => reply.text()).then(console.log)' "$url$1"
}
get '' | grep '<app-root'
get api/word | grep '^{"word":"'
