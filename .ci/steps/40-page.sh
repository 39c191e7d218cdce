# Checks the page's types, then drives it in Chromium: under the server, and as the static site. Then the npm package.
# Biome has linted them in an earlier step.
if [ ! -x "${CHROMIUM:-/usr/bin/chromium}" ]; then
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends chromium
fi
cargo build --locked --all-targets

# The real build would take several times as long.
export COUNTERPICK_WASM_PROFILE=${COUNTERPICK_WASM_PROFILE:-dev}
scripts/build-site target/site
tarball=$(scripts/build-npm target/npm)
crates/wasm/node_modules/.bin/tsc --project crates/wasm
npm ci --prefix crates/cli/browser-tests
crates/cli/browser-tests/node_modules/.bin/tsc --project crates/cli/browser-tests

# One browser keeps only one core busy.
node --test-reporter=spec crates/cli/browser-tests/all.mjs >target/page-tests.log &
status=0
node --test-reporter=spec crates/wasm/test-package.mjs "$tarball" || status=1
COUNTERPICK_SITE=target/site node --test-reporter=spec crates/cli/browser-tests/engine.mjs || status=1
wait $! || status=1
cat target/page-tests.log
exit $status
