# shellcheck shell=bash
# Gets the PHP versions that tools/matrix tests on, each once, and builds the extension inside PHP's own tree.

source "$(dirname "${BASH_SOURCE[0]}")/extension.sh"

php_tree=$cache/php/8.4/src
php_tree_options=(
	--prefix="$cache/php/8.4" --disable-all --enable-zts --enable-debug
	--enable-cgi --enable-fpm --enable-phpdbg
	--enable-ctype --enable-filter --enable-opcache --enable-pcntl --enable-phar --enable-posix --enable-tokenizer
	--with-zlib
)

# Downloads Debian 13's PHP source into the current directory, leaving the machine's apt state alone.
download_php_source() {
	local mirror apt
	# shellcheck disable=SC2016 # apt expands $(REPO_URI).
	mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
	[[ $mirror ]] || die "apt knows no Debian mirror: run apt-get update, or set DEBIAN_MIRROR to the URL of one"

	mkdir -p lists/partial
	echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >sources.list
	apt=(apt-get -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null
		-o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD")
	quietly "${apt[@]}" update --error-on=any
	quietly "${apt[@]}" source --download-only php8.4
}

# Builds and installs PHP 8.4 without the extension, and keeps the built tree.
build_php_tree() {
	say "Building PHP 8.4 in $php_tree (a few minutes, once)"
	rm -rf "$cache/php/8.4"
	mkdir -p "$php_tree/download"
	cd "$php_tree/download"
	download_php_source
	cd "$php_tree"
	tar -xf download/php8.4_*.orig.tar.xz --strip-components=1 --exclude='*.phpt'
	rm -r download
	quietly ./buildconf --force
	quietly ./configure "${php_tree_options[@]}"
	quietly make -s -j"$cores"
	quietly make install
	touch .complete
}

# get_php VERSION: fills $cache/php/VERSION. Checkouts share the cache, hence the lock.
get_php() (
	mkdir -p "$cache/php"
	exec 9>"$cache/php/$1.lock"
	flock 9
	if [[ $1 == 8.4 ]]; then
		[[ -e $php_tree/.complete ]] || build_php_tree
	else
		[[ -x $cache/php/$1/bin/php ]] || conda_install "$cache/php/$1" "php=$1"
	fi
)

# configure_php_tree OPTION...: makes the current directory a copy of the built tree, with the extension in it.
configure_php_tree() {
	cp -a "$php_tree/." .
	quietly ./buildconf --force
	quietly ./configure "${php_tree_options[@]}" "$@"
	# configure has rewritten these headers, but in nothing that the engine uses, so its objects are still good.
	touch -r "$php_tree/configure.ac" main/{php_config,build-defs}.h Zend/zend_config.h ext/date/lib/timelib_config.h
}

# build_in_php_tree CONFIGURE_COMMAND OPTION CFLAGS: leaves the binaries in bin/ and sbin/, as an installation has them.
build_in_php_tree() {
	local targets=(cli cgi fpm phpdbg)
	[[ $2 != *=shared ]] || targets+=("$PWD/modules/vld.la")
	get_php 8.4
	link_sources ext/vld
	configure_once ext/vld "$1" "$2"
	quietly make -s -j"$cores" EXTRA_CFLAGS="$3" "${targets[@]}"
	mkdir -p bin sbin
	ln -f sapi/cli/php sapi/cgi/php-cgi sapi/phpdbg/phpdbg bin/
	ln -f sapi/fpm/php-fpm sbin/
}

# Of the engine, only the files that must know about ASan are compiled again: the allocator, fibers and dlopen().
configure_php_tree_for_asan() {
	configure_php_tree "$@"
	grep -rlE --include='*.c' '__SANITIZE_ADDRESS__|DL_LOAD' Zend ext/standard sapi/phpdbg | xargs touch
}
