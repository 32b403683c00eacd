# shellcheck shell=bash
# Sourced by the launcher and the scripts: looks for libclang, and installs Debian packages.

# Whether the product will find libclang 13 or later with its built-in headers where Debian and Ubuntu put them.
# It starts no process.
has_libclang() {
  local lib
  [[ -z ${SEXTANT_LIBCLANG:-} ]] || return 0
  for lib in "${SEXTANT_SYSTEM_ROOT:-}"/usr/lib/llvm-{1[3-9],[2-9][0-9]}/lib; do
    if [[ -d $lib ]] && compgen -G "$lib/libclang-[0-9]*.so*" && compgen -G "$lib/clang/*/include/stddef.h"; then
      return 0
    fi
  done >/dev/null
  return 1
}

# The release that Sextant is tested with, else the newest. `libclang-dev` may be too old for the code that people index.
libclang_package() {
  local offered
  offered=$(apt-cache search --names-only '^libclang-[0-9]+-dev$' | cut -d' ' -f1 | sort -V)
  case $offered in
    *libclang-19-dev*) echo libclang-19-dev ;;
    "") echo libclang-dev ;;
    *) echo "${offered##*$'\n'}" ;;
  esac
}

# Installs packages, through sudo unless this is root. `libclang` stands for a release of it. Says so on standard error.
install_packages() {
  local package packages=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  (($(id -u) == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true # one unreachable source need not stop the others
  for package; do
    if [[ $package == libclang ]]; then package=$(libclang_package); fi
    packages+=("$package")
  done
  echo "Installing ${packages[*]}…" >&2
  # It waits for the lock, as a new machine is often still installing its own updates.
  "${as_root[@]}" apt-get -o DPkg::Lock::Timeout=120 install -y -qq --no-install-recommends --no-remove "${packages[@]}" </dev/null >/dev/null
}

# Installs libclang if it is missing: as root, or if the user agrees on a terminal. Sextant runs without it, and then
# prints the command itself, so nothing here is fatal.
offer_libclang() {
  local answer
  if has_libclang || ! command -v apt-get >/dev/null; then return; fi
  if (($(id -u) == 0)); then
    echo "Exact cross-references for C and C++ need libclang, which is missing." >&2
  else
    if [[ ! -t 0 || ! -t 2 ]] || ! command -v sudo >/dev/null; then return; fi
    read -rp "Exact cross-references for C and C++ need libclang. Install it with sudo apt-get? [y/N] " answer || true
    [[ $answer == [Yy]* ]] || return 0
  fi
  if install_packages libclang; then
    echo "Installed libclang and its built-in headers." >&2
  else
    echo "sextant: libclang could not be installed; carrying on without it" >&2
  fi
}
