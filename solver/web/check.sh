#!/usr/bin/env bash
# Builds the page, and runs every check of it. Further words go to Playwright.
# BULLCOW names the native program to compare with (default: build/bullcow), and CHROMIUM the browser.
set -euo pipefail

web=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$web/../.." && pwd)
# shellcheck source=.ci/packages.sh
source "$root/.ci/packages.sh"

[[ -n ${CHROMIUM-} ]] || command -v chromium >/dev/null || require_packages chromium
if [[ -n ${BULLCOW-} ]]; then
    BULLCOW=$(realpath "$BULLCOW")
else
    "$root/run" --version # builds it
fi
"$web/build.sh"

cd "$web"
npx tsc
npx biome ci --error-on-warnings
npx playwright test "$@"
