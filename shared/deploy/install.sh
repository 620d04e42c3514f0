#!/usr/bin/env bash
# Sourced by ./run: installs packages, which are named as Debian names them.

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_by_apt() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# install_translated COLUMN HAS ADD PACKAGE...: HAS and ADD are commands that take one of the system's own names.
install_translated() {
    local column=$1 has=$2 add=$3 package name by_hand=()
    shift 3
    for package in "$@"; do
        name=$(awk -v package="$package" -v column="$column" '$1 == package { print $column }' \
            "${root:?}/shared/deploy/package_names.txt")
        name=${name:-$package?}
        # shellcheck disable=SC2086 # each is a command with its flags
        if [[ $name == - ]] || $has "${name%\?}" >/dev/null 2>&1; then
            continue
        elif [[ $name == *\? ]] || ! { echo "Installing $name" && $add "$name"; } >&2; then
            by_hand+=("${name%\?}")
        fi
    done
    ((${#by_hand[@]} == 0)) ||
        echo "If the build fails, get these in some other way, or see docs/reference/installing.md: ${by_hand[*]}" >&2
}

install() {
    if command -v apt-get >/dev/null; then
        install_by_apt "$@"
    elif command -v dnf >/dev/null; then
        install_translated 2 'rpm -q --whatprovides' 'as_root dnf install -y -q' "$@"
    elif command -v pacman >/dev/null; then
        install_translated 3 'pacman -T' 'as_root pacman -S --needed --noconfirm' "$@"
    elif command -v brew >/dev/null; then
        install_translated 4 'brew list' 'brew install' "$@"
        # Homebrew keeps these two off the usual paths.
        CMAKE_PREFIX_PATH=$(brew --prefix icu4c):$(brew --prefix sqlite):${CMAKE_PREFIX_PATH:-}
        export CMAKE_PREFIX_PATH
    else
        echo "Install your system's equivalents of Debian's $*" >&2
    fi
}
