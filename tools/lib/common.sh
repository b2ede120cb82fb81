# shellcheck shell=bash disable=SC2034
# What every script in tools/ starts from.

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

# attempt COMMAND...: runs it in a subshell and sets $status. Under `if` or `||`, it would run on past its errors.
attempt() {
	set +e
	(
		set -e
		"$@"
	)
	status=$?
	set -e
}

# conda_install PREFIX SPEC
conda_install() {
	command -v micromamba >/dev/null || die "$2 comes from conda-forge: install micromamba and put it on PATH"
	say "Installing $2 in $1"
	quietly micromamba create --yes --prefix "$1" --channel conda-forge "$2"
}

# Prints the comment at the top of the running script.
usage() {
	sed -n '2,/^$/s/^# \{0,1\}//p' "$0"
}
