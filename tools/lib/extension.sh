# shellcheck shell=bash
# Builds the extension, redoing only what a change calls for.

source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Lists the files that a build reads, relative to the checkout.
extension_sources() (
	cd "$root"
	shopt -s nullglob
	find config.m4 Makefile*.frag ./*.[ch] src*/ -type f ! -path ./config.h | sed 's|^\./||' | sort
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

# configuration SETTING...: a checksum of all that decides what configure writes.
configuration() {
	{
		echo "$PWD" "$@" "${CC-}" "${CFLAGS-}"
		extension_sources
		find "$root" -maxdepth 1 \( -name config.m4 -o -name 'Makefile*.frag' \) -exec cat {} +
	} | cksum
}

# remove_objects DIR. Not `make clean`, which also empties every other build below the checkout.
remove_objects() {
	local file
	for file in $(extension_sources); do
		[[ $file != *.c ]] || rm -f "$1/${file%.c}".{lo,dep}
	done
}

# build_with_phpize PHP_CONFIG [MAKE_ARGUMENT...]: builds modules/vld.so in the current directory.
build_with_phpize() {
	local php_config=$1 wanted file
	shift
	wanted=$(configuration "$php_config" "$("$php_config" --version)" "$@")
	if [[ ! -f Makefile || ! -f .configured || $(<.configured) != "$wanted" ]]; then
		rm -f .configured
		remove_objects .
		quietly "${php_config%php-config}phpize"
		quietly ./configure --enable-vld --with-php-config="$php_config"
		echo "$wanted" >.configured
	fi

	# The makefiles of older PHP versions do not track headers.
	for file in $(extension_sources); do
		if [[ $file == *.h && $file -nt modules/vld.so ]]; then
			remove_objects .
			break
		fi
	done
	quietly make -j"$cores" "$@"
}
