# shellcheck shell=bash
# Fetches packages of other Debian suites than the machine's, and unpacks them in the cache.
#
# apt runs here with sources, lists and a package database of its own, in a scratch folder. It checks signatures and
# resolves dependencies as always, while the machine's apt state stays as it is and no package's scripts run.

source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# use_suites SUITE...: sets $apt to an apt-get that knows only these suites, and downloads to the current directory.
use_suites() {
	local mirror suite
	# shellcheck disable=SC2016 # apt expands $(REPO_URI).
	mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
	[[ $mirror ]] || die "apt knows no Debian mirror: run apt-get update, or set DEBIAN_MIRROR to the URL of one"

	mkdir -p lists/partial
	: >status
	for suite; do
		echo "${source_type:-deb} [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
	done >sources.list
	apt=(apt-get -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null
		-o Dir::State::Lists="$PWD/lists" -o Dir::State::status="$PWD/status" -o Dir::Cache="$PWD")
	quietly "${apt[@]}" update --error-on=any
}

# with_dependencies PACKAGE...: lists what installing these would put on an empty system.
with_dependencies() {
	"${apt[@]}" install --simulate --no-install-recommends "$@" | awk '$1 == "Inst" { print $2 }'
}

# unpack_packages DIR PACKAGE...
unpack_packages() {
	local archive
	mkdir -p "$1"
	quietly "${apt[@]}" download "${@:2}"
	for archive in *.deb; do
		dpkg-deb --extract "$archive" "$1"
		rm "$archive"
	done
}

# unpack_source SUITE PACKAGE DIR [TAR_ARGUMENT...]: the upstream source, without Debian's patches.
unpack_source() {
	source_type=deb-src use_suites "$1"
	quietly "${apt[@]}" source --download-only "$2"
	mkdir -p "$3"
	tar -xf "$2"_*.orig.tar.?z --directory "$3" --strip-components=1 "${@:4}"
}
