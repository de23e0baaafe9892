#!/bin/sh
# Installs the package outside the checkout, and uses it. It packs the current build, unless it is
# given a tarball or a git URL.
set -eu
MAX_TARBALL_BYTES=10000000
tsc=$PWD/node_modules/typescript/bin/tsc
folder=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server" || true; rm -rf "$folder"' EXIT
fail() {
  echo "$1" >&2
  exit 1
}

package=${1:-$folder/$(npm pack --silent --ignore-scripts --pack-destination "$folder")}
if [ -f "$package" ]; then
  package=$(realpath "$package")
  size=$(wc -c <"$package")
  echo "The tarball has $size bytes."
  [ "$size" -le $MAX_TARBALL_BYTES ] || fail "That is past the limit of $MAX_TARBALL_BYTES."
fi
cd "$folder"
echo '{ "type": "module" }' >package.json
npm install --no-audit --no-fund --prefer-offline "$package"
wordhoard=node_modules/.bin/wordhoard

if find node_modules/wordhoard | grep -E '\.(test|spec)\.|/(fixtures|testing|e2e)$'; then
  fail 'The package ships the test files above.'
fi
for name in @angular jest typescript; do
  [ ! -e "node_modules/$name" ] || fail "The package installs $name, a development dependency."
done

for notices in LICENSE wordlists/CREDITS.md dist/web/browser/data/licences.txt; do
  [ -s "node_modules/wordhoard/$notices" ] || fail "The package lacks $notices."
done

cat >program.ts <<'END'
import { lookUp, randomWord, randomWords, search } from 'wordhoard';
import * as french from 'wordhoard/french';
import * as german from 'wordhoard/german';
import * as spanish from 'wordhoard/spanish';

function check(holds: boolean, what: string): void {
  if (!holds) throw new Error(`Wrong: ${what}`);
}

const word: string = randomWord({ difficulty: 'hard', length: 4 }).word;
check(word.length === 4, 'randomWord');
check(randomWords({ count: 3, topic: 'animals', seed: 'week-12' }).length === 3, 'randomWords');
check(search({ letters: 'aeprt', contains: 'p' }).total > 0, 'search');
check((await lookUp('mice'))?.base === 'mouse', 'lookUp');
for (const [id, library] of Object.entries({ french, german, spanish })) {
  const drawn = library.randomWord();
  check(drawn.list === id, id);
  check((await library.lookUp(drawn.word))?.definition === drawn.definition, `${id} lookUp`);
}

export function refused(): void {
  // @ts-expect-error There is no such difficulty.
  randomWord({ difficulty: 'fiendish' });
  // @ts-expect-error There is no such option.
  spanish.search({ lenght: 4 });
}
END
# With only the language's own types, so that the library may need neither Node's nor a browser's.
for modules in '--module nodenext' '--module esnext --moduleResolution bundler'; do
  node "$tsc" program.ts $modules --strict --skipLibCheck false --target es2022 --lib es2022
  node program.js
done

echo jazz | $wordhoard play wordle --word jazz | grep '4 in place'
echo look | $wordhoard play adventure | grep '^> look'
$wordhoard export site
node -e 'import("./site/lib/german.js").then(({ randomWord }) => console.log(randomWord().word))'

$wordhoard serve --host 127.0.0.1 --port 0 --database groups.sqlite >banner &
server=$!
for _ in $(seq 30); do
  url=$(grep -o -m1 'http:[^ ]*' banner) && break
  sleep 1
done
[ -n "$url" ] || fail 'wordhoard serve printed no address.'
# As a browser on plain HTTP asks, which takes no Brotli.
get() {
  node -e '
    const reply = await fetch(process.argv[1], { headers: { "Accept-Encoding": "gzip" } });
    const text = await reply.text();
    const isSmall = text.length < 1024 || reply.headers.has("Content-Encoding");
    if (!reply.ok || !isSmall) throw new Error(`${reply.url} is missing or not compressed.`);
    console.log(text);
  ' --input-type=module "$url$1"
}
get '' | grep '<app-root'
get api/word | grep '^{"word":"'
get 'api/daily?game=wordle' | grep '"word":"'
get api/words/mice | grep '"base":"mouse"'
node -e '
  const reply = await fetch(process.argv[1], { method: "POST", body: `{"kind": "class"}` });
  if (reply.status !== 201) throw new Error(`No group was made: ${await reply.text()}`);
' --input-type=module "${url}api/groups"
for file in data/german/guesses.txt data/ready-made/dolch-nouns.tsv \
  api/docs/swagger-ui-bundle.js api/docs/swagger-ui.css translations/es.json \
  lib/english.js lib/english.json "$(cd site && ls main-*.js)"; do
  get "$file" >/dev/null
done
