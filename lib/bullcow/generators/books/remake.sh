#!/usr/bin/env bash
# Searches each game again and writes its opening book here. Usage: remake.sh build/bullcow
# Positions with no more candidates than the trim are left out: `best` solves those as it plays.
set -euo pipefail
bullcow=$(realpath "$1")
cd "$(dirname "${BASH_SOURCE[0]}")"

book() { "$bullcow" optimize --trim 40 --output "$1.json" "${@:2}"; }

book mastermind --game mastermind
book baseball --game baseball
book three_distinct_digits --length 3 --distinct
book three_digits --length 3
book moo --game moo
book moo_no_leading_zero --game moo --no-leading-zero
book four_of_eight --length 4 --symbols 8
book four_digits --length 4

# The books in unproven/ come from long searches. docs/optimal.md says how they were made.
