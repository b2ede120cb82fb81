# shellcheck shell=bash
# Gets the PHP versions that tools/matrix tests on, each once, and builds the extension inside PHP's own tree.

source "$(dirname "${BASH_SOURCE[0]}")/extension.sh"
source "$(dirname "${BASH_SOURCE[0]}")/debian-php.sh"

php_tree=$cache/php/8.4/src
php_tree_options=(
	--prefix="$cache/php/8.4" --disable-all --enable-zts --enable-debug
	--enable-cgi --enable-fpm --enable-phpdbg
	--enable-ctype --enable-filter --enable-opcache --enable-pcntl --enable-phar --enable-posix --enable-tokenizer
	--with-zlib
)

# build_php_tree DIR: builds and installs PHP 8.4 without the extension, and keeps the built tree. It takes minutes.
build_php_tree() {
	unpack_source trixie php8.4 "$1" --exclude='*.phpt'
	cd "$1"
	quietly ./buildconf --force
	quietly ./configure "${php_tree_options[@]}"
	quietly make -s -j"$cores"
	quietly make install
}

# get_php NAME: fills $cache/php/NAME.
get_php() {
	case $1 in
	8.4) provide "$php_tree" build_php_tree ;;
	8.4-debian) provide "$cache/php/$1" unpack_debian_php trixie 8.4 xdebug pcov ;;
	8.6) provide "$cache/php/$1" unpack_debian_php 'forky experimental' 8.6 ;;
	*) provide "$cache/php/$1" conda_install "php=$1" ;;
	esac
}

# build_for_peer_php: builds the extension for $VLD_PEER_PHP, and exports its path as VLD_PEER_EXTENSION.
build_for_peer_php() {
	local build=$root/.build/peer
	link_sources "$build"
	(
		cd "$build"
		build_with_phpize "${VLD_PEER_PHP%/*}/php-config"
	)
	export VLD_PEER_EXTENSION=$build/modules/vld.so
}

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
