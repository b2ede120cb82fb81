# shellcheck shell=bash
# Runs .phpt tests and counts the results.

source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# start_results NAME: sets $results to an empty list, which .ci/run adds up with the others.
start_results() {
	results=$root/.build/results/$1
	mkdir -p "${results%/*}"
	: >"$results"
}

# export_sapi VARIABLE PATH: names a SAPI's binary for the tests, if this PHP has one.
export_sapi() {
	unset "$1"
	[[ ! -x $2 ]] || export "$1=$2"
}

# is_expected_skip RUN REASON
is_expected_skip() {
	local runs reasons
	while read -r runs reasons; do
		[[ $runs == '#' || ! $1 =~ ^($runs)$ || ! $2 =~ $reasons ]] || return 0
	done <"$root/tools/lib/expected-skips.txt"
	return 1
}

# check_skips LOG: a test that skips by mistake checks nothing, and nobody would notice. Only CI checks this, as another
# machine may well have another PHP or lack something.
check_skips() {
	[[ ${CI-} ]] || return 0
	local run=${results##*/} outcome test reason
	while IFS=$'\t' read -r outcome test; do
		[[ $outcome == SKIPPED ]] || continue
		test=${test#"$root"/}
		reason=$(grep -aF "[$test] reason: " "$1" | sed 's/.*\] reason: //') || true
		is_expected_skip "${run#matrix-}" "$reason" || record_failure "$test skipped unexpectedly: $reason"
	done <<<"$(<"$results")"
}

# run_phpt RUN_TESTS_PHP PHP EXTENSION [ARGUMENT...]
# Writes a line a test to $results. EXTENSION is empty when it is compiled into PHP.
run_phpt() (
	runner=$1 php=$2 extension=$3
	shift 3
	cd "$root"

	# Debian puts the version after each name: php8.2, php-cgi8.2.
	PHP_BINARY=$("$php" -n -r 'echo PHP_BINARY;')
	bin=${PHP_BINARY%/*} suffix=${PHP_BINARY##*/php}
	export PHP_BINARY VLD_EXTENSION=$extension TEST_PHP_EXECUTABLE=${PHP_WRAPPER:-$PHP_BINARY} NO_INTERACTION=1
	export_sapi TEST_PHP_CGI_EXECUTABLE "$bin/php-cgi$suffix"
	export_sapi TEST_PHPDBG_EXECUTABLE "$bin/phpdbg$suffix"
	export_sapi TEST_PHP_FPM_EXECUTABLE "${bin%/*}/sbin/php-fpm$suffix"

	# run-tests.php would try dl() on every installed extension, and Xdebug crashes when loaded that way.
	settings=(-n -d enable_dl=0)
	[[ -z $extension ]] || settings+=(-d "extension=$extension")
	# Otherwise an extension that does not load would only make the tests skip.
	quietly "$php" "${settings[@]}" --ri vld

	if [[ ! -t 1 ]]; then
		settings+=(--no-color)
		# This option came with PHP 8.2.
		! grep -q -e --no-progress "$runner" || settings+=(--no-progress)
	fi

	# Some tests build the extension or walk a whole project, which outlasts the usual minute on a busy machine.
	settings+=(--set-timeout 900)

	exit_code=0 log=$root/.build/${results##*/}.log
	"$php" -n "$runner" "${settings[@]}" -j"$cores" -q --show-diff -g FAIL,BORK,WARN,LEAK,XFAIL,XLEAK,SKIP \
		-W "$results" "$@" | tee "$log" || exit_code=$?
	check_skips "$log"

	# The script that a failed test leaves behind cannot be told from a helper by .gitignore.
	while IFS=$'\t' read -r _ test; do
		[[ $test != *.phpt ]] || rm -f "${test%.phpt}".{php,skip.php,clean.php}
	done <"$results"

	if [[ ! -s $results ]] || { ((exit_code != 0)) && ! has_failures "$results"; }; then
		record_failure "run-tests.php ran no test, or broke off"
	fi
)

# record_failure WHAT: adds to $results a failure that is no single test's.
record_failure() {
	say "FAILED: $1"
	printf 'FAILED\t%s\n' "$1" >>"$results"
}

# A test that passes only on a retry (WARNED), is malformed or is expected to fail has failed too.
has_failures() {
	grep -qvE '^(PASSED|SKIPPED)' "$@"
}

# summarise RESULTS...: prints the total line, and fails if anything failed.
summarise() {
	awk '
		$1 == "PASSED" { passed++; next }
		$1 == "SKIPPED" { skipped++; next }
		{ failed++ }
		END { printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : "" }
	' "$@"
	! has_failures "$@"
}
