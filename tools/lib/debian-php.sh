# shellcheck shell=bash
# Makes a PHP of a newer Debian suite run on this machine, laid out like any other installation: bin/php,
# bin/phpize, bin/php-config, sbin/php-fpm.
#
# Its binaries need that suite's C library. Tests start PHP through PHP_BINARY, so a wrapper script would not do:
# patchelf writes the loader and the library path into the binaries themselves.

source "$(dirname "${BASH_SOURCE[0]}")/debian.sh"

# relocate_binary BINARY COPY LIBRARY_DIR. Unlike a RUNPATH, an RPATH also serves the extensions that PHP loads.
relocate_binary() {
	local loader
	loader=$(patchelf --print-interpreter "$1")
	install -D "$1" "$2"
	patchelf --set-interpreter "$3/${loader##*/}" "$2"
	patchelf --force-rpath --set-rpath "$3" "$2"
}

# relocate_build_tools DIR VERSION
relocate_build_tools() {
	local tool
	for tool in phpize php-config; do
		# The macros that phpize takes from libtool and pkg-config stay this machine's.
		sed -E "s,^prefix=.*,prefix=$1/usr,; s,^aclocaldir=.*,aclocaldir=/usr/share/aclocal," \
			"$1/usr/bin/$tool$2" >"$1/bin/$tool"
		sed -i "s,^\(\s*\)php_binary=.*,\1php_binary=$1/bin/php," "$1/bin/$tool"
		chmod +x "$1/bin/$tool"
	done
}

# The binaries look for extensions in /usr/lib/php/API_NUMBER, even under `php -n`, so a link there is the one thing
# that is made outside the cache.
link_extension_directory() {
	local directory
	directory=$("$1/bin/php" -n -r 'echo PHP_EXTENSION_DIR;')
	[[ -e $directory ]] || as_root ln -sfn "$1$directory" "$directory"
}

# unpack_debian_php DIR SUITES VERSION [PART...]: a PART such as xdebug names the package phpVERSION-xdebug.
unpack_debian_php() {
	local dir=$1 version=$3 suites parts packages libraries name
	read -ra suites <<<"$2"
	parts=(cli cgi fpm phpdbg xml mbstring "${@:4}")
	use_suites "${suites[@]}"
	packages=$(with_dependencies "${parts[@]/#/php$version-}" | grep -E '^(php[0-9]|lib|zlib|openssl-provider)')
	mapfile -t packages <<<"$packages"
	unpack_packages "$dir" "${packages[@]}" "php$version-dev"

	libraries=$dir/usr/lib/$(cc -print-multiarch)
	for name in bin/php bin/php-cgi bin/phpdbg sbin/php-fpm; do
		relocate_binary "$dir/usr/$name$version" "$dir/$name" "$libraries"
	done
	relocate_build_tools "$dir" "$version"
	link_extension_directory "$dir"
	# PHP reads a php.ini that lies beside its binary. This one loads what PHPUnit needs.
	printf 'extension=%s\n' ctype dom mbstring phar posix tokenizer xml xmlwriter >"$dir/bin/php.ini"
}
