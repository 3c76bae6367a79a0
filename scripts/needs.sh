# Shared by the other scripts: installs what is missing. Source it from the project's root.

build_packages=(gcc pkg-config libgl1-mesa-dev xorg-dev libxkbcommon-dev libgl1-mesa-dri)
window_packages=(xvfb xdotool openbox xclip imagemagick x11-xkb-utils x11-utils x11-xserver-utils pulseaudio pulseaudio-utils iproute2 dbus-daemon)
browser_packages=(chromium fonts-noto-cjk python3-fonttools)
tools=$PWD/build/tools
# One set of flags for every script, since each other set compiles the C parts again.
export GOFLAGS="${GOFLAGS:+$GOFLAGS }-trimpath"

# as_root COMMAND...
as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need_packages PACKAGE... installs Debian packages on Debian and Ubuntu, and names them elsewhere.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    case $(uname -s) in
      Darwin) xcode-select -p >/dev/null 2>&1 || echo "Install the command line tools first: xcode-select --install" ;;
      Linux) echo "If the next step fails, install your system's equivalents of these Debian packages: $*" ;;
      *) command -v gcc >/dev/null || echo "Install a C compiler first, such as MSYS2's mingw-w64-ucrt-x86_64-gcc." ;;
    esac >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing missing system packages with apt-get: ${missing[*]}" >&2
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# need_go makes sure of a Go that is new enough, or that fetches a newer one itself (1.21 on).
need_go() {
  command -v go >/dev/null || PATH=$PATH:/usr/local/go/bin
  if ! go env GOTOOLCHAIN 2>/dev/null | grep -q . && command -v apt-get >/dev/null; then
    need_packages golang-go ca-certificates
  fi
  go env GOTOOLCHAIN 2>/dev/null | grep -q . || fetch_go
}

# fetch_go lets an old Go, such as Debian 12's, download the release in go.mod as a module.
fetch_go() {
  local version root
  version=$(sed -n 's/^go //p' go.mod)
  if ! command -v go >/dev/null; then
    echo "Install Go $version or later first: https://go.dev/dl/" >&2
    exit 1
  fi
  root=$PWD/build/go$version
  if [ ! -x "$root/bin/go" ]; then
    echo "The installed Go is too old. Downloading Go $version into build/" >&2
    local module
    module=golang.org/toolchain@v0.0.1-go$version.$(go env GOOS)-$(go env GOARCH)
    (cd / && go mod download "$module")
    mkdir -p build
    cp -R "$(go env GOMODCACHE)/$module" "$root"
    chmod -R u+w "$root"
    chmod -R +x "$root/bin" "$root/pkg/tool"
  fi
  PATH=$root/bin:$PATH
}

# need_tool NAME PACKAGE@VERSION builds a Go program into build/tools.
need_tool() {
  [ -e "$tools/$1@${2##*@}" ] && return
  echo "Building $2 into build/tools" >&2
  GOBIN=$tools go install "$2"
  touch "$tools/$1@${2##*@}"
}
