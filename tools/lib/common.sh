# shellcheck shell=bash disable=SC2034
# What every script in tools/ starts from.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/vld
cores=$(getconf _NPROCESSORS_ONLN)

# Where tools/install puts what the tests and the benchmark read.
export VLD_WORDPRESS=$cache/wordpress
# PHP's own language tests: Zend/tests, tests/lang and tests/classes.
export VLD_PHP_TESTS=$cache/php-tests
# The script that starts PHPUnit 13. It needs PHP 8.4 or later.
export VLD_PHPUNIT=$cache/phpunit/usr/bin/phpunit
# The sources of libraries whose tests run on PHPUnit 13. Twig's need the extensions iconv and simplexml.
export VLD_HTML5=$cache/html5
export VLD_TWIG=$cache/twig
export VLD_PHPDOC_PARSER=$cache/phpdoc-parser
# A release build of PHP 8.4 that can load Xdebug and pcov, with phpize and php-config beside it.
export VLD_PEER_PHP=$cache/php/8.4-debian/bin/php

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

as_root() {
	if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# provide DIR FUNCTION [ARGUMENT...]: fills a folder of the cache, once, by calling FUNCTION DIR ARGUMENT... in a scratch
# directory. Checkouts share the cache, hence the lock, and what an interrupted call leaves is thrown away.
provide() (
	[[ ! -e $1/.complete ]] || return 0
	mkdir -p "${1%/*}"
	exec 9>"$1.lock"
	flock 9
	[[ ! -e $1/.complete ]] || return 0

	say "Preparing $1"
	scratch=$(mktemp -d "$cache/scratch.XXXXXX")
	trap 'rm -rf "$scratch"' EXIT
	cd "$scratch"
	rm -rf "$1"
	"$2" "$1" "${@:3}"
	touch "$1/.complete"
)

# conda_install PREFIX SPEC
conda_install() {
	command -v micromamba >/dev/null || die "$2 comes from conda-forge: install micromamba and put it on PATH"
	quietly micromamba create --yes --prefix "$1" --channel conda-forge "$2"
}

# Prints the comment at the top of the running script.
usage() {
	sed -n '2,/^$/s/^# \{0,1\}//p' "$0"
}
