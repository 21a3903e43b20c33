# shellcheck shell=bash
# Part of tools/live-test: finding a built ACE, running a copy of it, and reading its log.

ace_schemas=  # The checkout's Database/Base.
ace_programs= # The folder of ACE.Server.dll.
ace_pid=

# Takes a checkout, or the folder of the built server inside one.
find_ace() {
    [[ -d $1 ]] || refuse "$1 is no folder. Name a checkout of ACE that is already built."
    local given checkout
    given=$(realpath "$1")

    checkout=$given
    until [[ -f $checkout/Database/Base/WorldBase.sql ]]; do
        [[ $checkout != / ]] || refuse "$1 is not in a checkout of ACE: there is no Database/Base."
        checkout=$(dirname "$checkout")
    done
    ace_schemas=$checkout/Database/Base

    # Only a build that can be run has this file. Of several, the newest is taken.
    local marker=ACE.Server.runtimeconfig.json
    if [[ -f $given/$marker ]]; then
        ace_programs=$given
    elif [[ -d $checkout/Source/ACE.Server/bin ]]; then
        ace_programs=$(find "$checkout/Source/ACE.Server/bin" -name "$marker" -printf '%T@ %h\n' |
            sort --numeric-sort | tail --lines=1 | cut --delimiter=' ' --fields=2-)
    fi
    [[ -n $ace_programs && -f $ace_programs/ACE.Server.dll ]] ||
        refuse "$checkout has no ACE.Server.dll under Source/ACE.Server/bin. Build ACE first."
}

# ACE listens on a UDP port and the next one. Prints the first such pair from the argument up.
first_free_port_pair() {
    local port=$1
    while [[ -n $(ss --no-header --all --udp "sport = :$port or sport = :$((port + 1))") ]]; do
        port=$((port + 2))
    done
    echo "$port"
}

json_string() {
    local text=${1//\\/\\\\}
    printf '"%s"' "${text//\"/\\\"}"
}

# ACE's defaults would listen on every interface, ask GitHub for updates, and load a retail
# landblock that our DAT files lack.
print_ace_config() {
    local port=$1 dat_dir=$2 prefix=$3 patches=$4 login
    login="\"Host\": $(json_string "$(database_socket)"), \"Username\": \"root\", \"Password\": \"\""
    cat <<END
{
  "Server": {
    "Network": {"Host": "127.0.0.1", "Port": $port},
    "DatFilesDirectory": $(json_string "$dat_dir"),
    "ModsDirectory": "mods",
    "LandblockPreloading": false
  },
  "MySql": {
    "Authentication": {$login, "Database": "${prefix}_auth"},
    "Shard": {$login, "Database": "${prefix}_shard"},
    "World": {$login, "Database": "${prefix}_world"}
  },
  "DDD": {"EnableDATPatching": $patches},
  "Offline": {
    "AutoServerUpdateCheck": false,
    "AutoUpdateWorldDatabase": false,
    "AutoApplyWorldCustomizations": false,
    "AutoApplyDatabaseUpdates": false
  }
}
END
}

# ACE reads its settings from the folder of its program, so each server runs from a copy.
install_ace() {
    local folder=$1
    mkdir -p "$folder/mods"
    cp "$ace_programs"/*.{dll,json} "$root/tools/live/log4net.config" "$folder"
    if [[ -d $ace_programs/runtimes ]]; then
        cp --recursive "$ace_programs/runtimes" "$folder"
    fi
}

is_ace_running() {
    kill -0 "$ace_pid" 2>/dev/null
}

# Runs the copy in FOLDER, and returns once players can log in.
start_ace() {
    local folder=$1 log=$2
    : >"$log"
    # The DOTNET settings save CPU time, which several small servers have to share.
    env --chdir="$folder" --unset=DOTNET_RUNNING_IN_CONTAINER ACE_NONINTERACTIVE_CONSOLE=true \
        DOTNET_gcServer=0 DOTNET_TieredPGO=0 DOTNET_ThreadPool_UnfairSemaphoreSpinLimit=0 \
        DOTNET_EnableDiagnostics=0 dotnet ACE.Server.dll >>"$log" 2>&1 &
    ace_pid=$!

    local deadline=$((SECONDS + 180))
    while is_ace_running && ((SECONDS < deadline)); do
        sleep 0.5
        if grep --quiet 'World is now open' "$log"; then
            # ACE opens the world even if another program has taken its port.
            grep --quiet '^[^ ]* FATAL' "$log" || return 0
            break
        fi
    done
    tail --lines=15 "$log"
    echo "ACE did not start."
    return 1
}

# Counts the warnings and errors. Lines that differ only in numbers are one kind, and the first of
# each kind is shown.
summarise_ace_log() {
    local kinds=
    if [[ -f $1 ]]; then
        kinds=$(awk '
            $2 ~ /^(WARN|ERROR|FATAL)$/ {
                line = substr($0, length($1) + 2)
                kind = line
                gsub(/(0x)?[0-9A-F]*[0-9][0-9A-F.]*/, "", kind)
                if (count[kind]++ == 0) first[kind] = substr(line, 1, 150)
            }
            END { for (kind in count) printf "%6d %s\n", count[kind], first[kind] }
        ' "$1" | sort --key=2,2 --key=1,1nr)
    fi
    echo "${kinds:-ACE logged no warning or error.}"
}
