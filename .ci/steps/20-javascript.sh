# Installs the outside references for the later steps, and lints all JavaScript.
npm ci --prefix conformance
conformance/node_modules/.bin/biome ci --error-on-warnings
conformance/node_modules/.bin/tsc --project conformance
