# shellcheck shell=bash disable=SC2034
# What every script in tools/ starts from.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/vld
cores=$(getconf _NPROCESSORS_ONLN)

# Where tools/install unpacks WordPress, for the tests and the benchmark to read.
export VLD_WORDPRESS=$cache/wordpress

say() {
	printf '%s\n' "$*" >&2
}

die() {
	say "${0##*/}: $*"
	exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
	local output
	output=$("$@" 2>&1) || {
		say "$output"
		die "failed: $*"
	}
}

# Prints the comment at the top of the running script.
usage() {
	sed -n '2,/^$/s/^# \{0,1\}//p' "$0"
}
