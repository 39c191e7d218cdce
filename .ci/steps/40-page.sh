# Checks the page's types, then drives it in Chromium. Biome has linted it in an earlier step.
if [ ! -x "${CHROMIUM:-/usr/bin/chromium}" ]; then
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends chromium
fi
cargo build --locked --all-targets
cd crates/cli/browser-tests
npm ci
node_modules/.bin/tsc
node --test-reporter=spec all.mjs
