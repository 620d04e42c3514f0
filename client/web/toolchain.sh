#!/usr/bin/env bash
# Sourced by ./run. Whatever is slow to get is kept outside the checkout.
web_cache=${XDG_CACHE_HOME:-$HOME/.cache}/kickabout-build
emscripten_version=3.1.58

# Puts a new enough emcc on the PATH.
find_emscripten() {
    local found folder=$web_cache/emscripten-$emscripten_version
    found=$(emcc -dumpversion 2>/dev/null) || found=0
    if ! printf '%s\n' "$emscripten_version" "$found" | sort -CV; then
        if [[ ! -x $folder/bin/emcc ]] && ! command -v micromamba >/dev/null; then
            echo "The browser client needs Emscripten $emscripten_version or later. Put emcc on the PATH (from emsdk," \
                "or 'apt install emscripten' on Debian 13), or install micromamba, which is then used to get it." >&2
            exit 1
        elif [[ ! -x $folder/bin/emcc ]]; then
            echo "Installing Emscripten $emscripten_version in $folder" >&2
            micromamba create -y -q -p "$folder" -c conda-forge "emscripten=$emscripten_version" >&2
        fi
        # Last, so that its clang and Python displace nothing.
        PATH=$PATH:$folder/bin
        hash -r
        emscripten_bin=$folder/bin
    fi
    emscripten_bin=${emscripten_bin:-$(dirname "$(command -v emcc)")}
}

# The distribution's own sources, through a private copy of apt's lists.
fetch_sources() {
    local package file apt=$web_cache/apt
    local options=(-qq -o "Dir::Etc::SourceParts=$apt/parts" -o Dir::Etc::SourceList=/dev/null
        -o "Dir::State::lists=$apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=
        -o "APT::Sandbox::User=$(id -un)")
    for package in libsdl2 imgui libsodium pugixml; do
        [[ ! -d $web_cache/sources/$package ]] || continue
        if [[ ! -d $apt/lists ]]; then
            mkdir -p "$apt/parts" "$apt/lists/partial" "$web_cache/sources"
            for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
                [[ ! -f $file ]] || sed 's/^Types:.*/Types: deb-src/; s/^deb /deb-src /' "$file" >"$apt/parts/${file##*/}"
            done
            apt-get "${options[@]}" update >&2 || true # other vendors' repositories may have no sources
        fi
        echo "Fetching the source of $package" >&2
        rm -rf "$apt/download" && mkdir "$apt/download"
        (cd "$apt/download" && apt-get "${options[@]}" source "$package" >log 2>&1) ||
            { cat "$apt/download/log" >&2; rm -rf "$apt"; exit 1; }
        mv "$apt"/download/*/ "$web_cache/sources/$package"
    done
    rm -rf "$apt"
}

install_node_modules() {
    command -v npm >/dev/null || install npm # Debian's would displace a Node.js from elsewhere
    [[ ${root:?}/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        npm ci --silent --no-audit --ignore-scripts --prefix "$root" >&2
}

configure_wasm() {
    local output
    find_emscripten
    fetch_sources
    [[ ! -f ${build:?}/wasm/build.ninja ]] || return 0
    output=$("$emscripten_bin/emcmake" cmake -S "$root" -B "$build/wasm" -G Ninja \
        -DKICKABOUT_SOURCES="$web_cache/sources" -DCMAKE_COMPILE_WARNING_AS_ERROR="${CI:+ON}" 2>&1) ||
        { echo "$output" >&2; exit 1; }
}

# Leaves a static site in build/web.
build_site() {
    install_node_modules
    configure_wasm
    quiet_ninja "$build/wasm" game
    python3 -B "$root/client/web/bundle.py" "$build/wasm/bin" "$build/web"
    # Where the programs in build/bin look for it.
    mkdir -p "$build/share/kickabout"
    rm -rf "$build/share/kickabout/web" && cp -R "$build/web" "$build/share/kickabout/web"
}
