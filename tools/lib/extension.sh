# shellcheck shell=bash
# Builds the extension, redoing only what a change calls for.

source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Lists the files that a build reads, relative to the checkout.
extension_sources() (
	cd "$root"
	shopt -s nullglob
	find config.m4 Makefile*.frag ./*.[ch] src*/ -type f \( -name '*.[ch]' -o ! -path 'src/*' \) ! -path ./config.h |
		sed 's|^\./||' | sort
)

# link_sources DIR: mirrors the sources as links, so that objects and config.h stay apart from the checkout's own.
link_sources() {
	local file
	mkdir -p "$1"
	find "$1" -lname "$root/*" -delete
	for file in $(extension_sources); do
		mkdir -p "$1/$(dirname "$file")"
		ln -s "$root/$file" "$1/$file"
	done
}

# remove_objects DIR. Not `make clean`, which also empties every other build below the checkout.
remove_objects() {
	local file
	for file in $(extension_sources); do
		[[ $file != *.c ]] || rm -f "$1/${file%.c}".{lo,dep}
	done
}

# configure_once DIR COMMAND...
# Runs the command, and drops the objects in DIR, unless nothing that decides its outcome has changed since last time.
configure_once() {
	local objects=$1 checksum
	shift
	checksum=$({
		echo "$PWD" "$@" "${CC-}" "${CFLAGS-}"
		extension_sources
		find "$root" -maxdepth 1 \( -name config.m4 -o -name 'Makefile*.frag' \) -exec cat {} +
	} | cksum)
	if [[ ! -f Makefile || ! -f .configured || $(<.configured) != "$checksum" ]]; then
		rm -f .configured
		remove_objects "$objects"
		"$@"
		echo "$checksum" >.configured
	fi
}

# configure_with_phpize PHP_CONFIG VERSION. The version is there to make an upgrade of PHP count as a change.
configure_with_phpize() {
	quietly "$(dirname "$1")/phpize"
	quietly ./configure --enable-vld --with-php-config="$1"
}

# compile [MAKE_ARGUMENT...]: the libtool of PHP 8.6 prints each command in spite of -s, which would bury the errors.
compile() {
	make -s -j"$cores" "$@" >/dev/null
}

# build_with_phpize PHP_CONFIG [MAKE_ARGUMENT...]: builds modules/vld.so in the current directory.
build_with_phpize() {
	local php_config=$1 file
	shift
	configure_once . configure_with_phpize "$php_config" "$("$php_config" --version)"

	# The makefiles of older PHP versions do not track headers.
	for file in $(extension_sources); do
		if [[ $file == *.h && $file -nt modules/vld.so ]]; then
			remove_objects .
			break
		fi
	done
	quietly compile "$@"
}
