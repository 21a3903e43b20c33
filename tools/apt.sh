# shellcheck shell=bash
# Part of tools/setup and tools/windows: installing those of Debian's packages that are missing.

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

install_missing() {
    local missing=() package
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='${Status}' "$package" 2>&1) != *'ok installed'* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing ${missing[*]}"
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --yes --no-install-recommends "${missing[@]}"
    fi
}
