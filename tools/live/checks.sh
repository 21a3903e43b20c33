# shellcheck shell=bash
# Part of tools/live-test: the worlds, and the checks that run in them. A check is WORLD/tests, or
# WORLD/NAME for the script tools/scripts/live/WORLD/NAME.txt. Each has an ACE and databases of its
# own, so that none finds a door open or a monster dead.

scripts=$root/tools/scripts/live
declare -A test_tags=([cottage]='[live]' [demo]='[live-demo]' [menagerie]='[live-menagerie]'
    [newer]='[live-patch]')
max_run_s=900 # For a check's tests, or one login of its script.

list_checks() {
    local script
    printf '%s/tests\n' "${!test_tags[@]}" | sort
    for script in "$scripts"/*/*.txt; do
        script=${script#"$scripts"/}
        echo "${script%.txt}"
    done
}

has_data_for() {
    [[ $1 == demo || $1 == newer || -n ${ACDREAM_TEST_DATA-} ]]
}

# Sets `dat_dir` and `sql_files` for the world.
describe_world() {
    case $1 in
    cottage)
        dat_dir=$ACDREAM_TEST_DATA/holtburg-cottage
        sql_files=("$dat_dir/world.sql")
        ;;
    demo)
        dat_dir=$work/demo-files
        sql_files=("$dat_dir/world.sql")
        ;;
    newer)
        dat_dir=$work/newer-files
        sql_files=("$work/demo-files/world.sql")
        ;;
    academy)
        dat_dir=$work/demo-files
        sql_files=("$dat_dir/world.sql" "$ACDREAM_TEST_DATA"/academy/{academy,menagerie}.sql)
        ;;
    menagerie)
        dat_dir=$work/menagerie-files
        sql_files=("$dat_dir/world.sql" "$ACDREAM_TEST_DATA"/academy/{academy,menagerie}.sql)
        ;;
    *) refuse "$scripts/$1 is not named for a world: cottage, demo, newer, academy or menagerie." ;;
    esac
}

prepare_newer_world() {
    [[ -d $work/demo-files ]] || "$bin/acdream-tool" demo "$work/demo-files" >/dev/null
    ACDREAM_TEST_NEWER_DIR=$dat_dir "$bin/acdream-tests" '[live-patch-files]' >/dev/null
}

# Writes the demo's files if one of the worlds needs them, and sees that no file is missing.
prepare_worlds() {
    local world file
    for world in "$@"; do
        describe_world "$world"
        if [[ $world == menagerie && ! -d $dat_dir ]]; then
            grep --no-filename ' INTO spell (' "${sql_files[@]:1}" >"$work/spells.sql"
            "$bin/acdream-tool" demo "$dat_dir" --spells "$work/spells.sql" >/dev/null
        elif [[ $world == newer && ! -d $dat_dir ]]; then
            prepare_newer_world
        elif [[ $dat_dir == "$work"/* && ! -d $dat_dir ]]; then
            "$bin/acdream-tool" demo "$dat_dir" >/dev/null
        fi
        for file in "${sql_files[@]}"; do
            [[ -f $file ]] || refuse "the $world world needs $file, which is missing."
        done
    done
}

# Runs acdream on the account that the first argument names.
run_client() {
    ACDREAM_LIVE=1 ACDREAM_TEST_USER=$1 timeout --foreground "$max_run_s" \
        "$bin/acdream" --dat-dir "$dat_dir" "${@:2}"
}

# ACE makes its first account an admin, and every later one an ordinary player's. That first login
# also waits for ACE to compile its own code. If it takes so long that the client repeats its
# request, ACE may handle both and refuse them, so it is tried again.
create_admin_account() {
    local attempt
    for attempt in 1 2 3; do
        if run_client admin --list-characters; then
            return 0
        fi
        echo "The first login failed, at attempt $attempt."
        sleep 3
    done
    return 1
}

run_tests() {
    local tag=$1 output=$HOME/tests.log
    ACDREAM_TEST_DEMO_DIR=$dat_dir timeout --foreground "$max_run_s" \
        "$bin/acdream-tests" "$tag" --durations yes | tee "$output"
    # Catch2 exits with 0 after a skip, and its version 2 does so when no test has the tag.
    if grep --quiet --ignore-case 'skipped:' "$output" ||
        ! grep --quiet '^All tests passed' "$output"; then
        echo "A test was skipped, or none was run."
        return 1
    fi
}

# Prints the lines of SCRIPT that belong to its Nth login. The others are left blank, so that the
# client's errors give the right line numbers.
print_login_lines() {
    awk -v wanted="$2" '/^# login:/ { ++login } { print (login + 0 == wanted ? $0 : "") }' "$1"
}

# One client plays SCRIPT, and plays it again after each of ten restarts of ACE. Half of those are
# orderly, and half are crashes. The other arguments are run_client's.
run_through_restarts() {
    local script=$1 rounds=$HOME/rounds.txt output=$HOME/rounds.log round signals=(TERM KILL)
    for round in {1..10}; do
        cat "$script"
        printf 'say Round %s is over\nwait 600\n' "$round"
    done >"$rounds"
    cat "$script" >>"$rounds"
    run_client "${@:2}" --script "$rounds" > >(tee "$output") &
    local client=$!
    for round in {1..10}; do
        until grep --quiet --no-messages "Round $round is over" "$output"; do
            kill -0 "$client"
            sleep 0.5
        done
        kill "-${signals[round % 2]}" "$ace_pid"
        wait "$ace_pid" || true
        start_ace "$HOME/ace" "$PWD/ace.log"
    done
    wait "$client"
}

# Each comment "# login: ACCOUNT [FLAG...]" starts a new run of the client. The character is named
# after the account, and is created at its first login. After one that ends in "&", the next does
# not wait.
# A script that has a comment "# tests: TAG" is given to those tests instead.
run_script() {
    local script=$1 logins words number tag
    tag=$(sed --quiet 's/^# tests: *//p' "$script")
    if [[ -n $tag ]]; then
        ACDREAM_TEST_SCRIPT=$script run_tests "$tag"
        return
    fi
    mapfile -t logins < <(sed --quiet 's/^# login://p' "$script")
    if ((${#logins[@]} == 0)) || grep --quiet '^ *[^# ]' <(print_login_lines "$script" 0); then
        echo "$script needs a line such as \"# login: player\" before its first command."
        return 1
    fi
    local part beside=()
    for ((number = 1; number <= ${#logins[@]}; ++number)); do
        part=$HOME/$number-${script##*/}
        read -ra words <<<"${logins[number - 1]%&}"
        echo "-- login: ${words[*]}"
        print_login_lines "$script" "$number" >"$part"
        if [[ ${words[*]} != *--record* ]]; then
            words+=(--record "$ACDREAM_TEST_RECORDINGS/$number.pcap")
        fi
        local flags=(--character "${words[0]^}" --create --headless --fps 30 "${words[@]:1}")
        if [[ ${words[*]} == *--reconnect* ]]; then
            run_through_restarts "$part" "${words[0]}" "${flags[@]}"
        elif [[ ${logins[number - 1]} == *'&' ]]; then
            run_client "${words[0]}" "${flags[@]}" --script "$part" &
            beside+=($!)
        else
            run_client "${words[0]}" "${flags[@]}" --script "$part"
        fi
    done
    for number in "${beside[@]}"; do
        wait "$number"
    done
}

# Runs as a job of its own, which any failure ends. The caller stops what is left of the job.
run_check() {
    local check=$1 port=$2
    local world=${check%%/*} folder=$work/checks/$check prefix=ace$port
    describe_world "$world"
    create_databases "$prefix" "${sql_files[@]}"
    install_ace "$folder/ace"
    local patches=false
    [[ $world != newer ]] || patches=true
    print_ace_config "$port" "$dat_dir" "$prefix" "$patches" >"$folder/ace/Config.js"
    start_ace "$folder/ace" "$logs/$check/ace.log"

    # The clients must not read or write the user's own settings.
    unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME ACDREAM_DAT_DIR ACDREAM_LIVE
    export HOME=$folder TMPDIR=$folder
    export ACDREAM_TEST_HOST=127.0.0.1 ACDREAM_TEST_PORT=$port
    export ACDREAM_TEST_USER=tester ACDREAM_TEST_PASS=$SRANDOM$SRANDOM

    export ACDREAM_TEST_SHARD ACDREAM_TEST_RECORDINGS=$logs/$check/wire
    printf -v ACDREAM_TEST_SHARD 'mariadb --no-defaults --socket=%q --user=root %q' \
        "$(database_socket)" "${prefix}_shard"
    mkdir "$ACDREAM_TEST_RECORDINGS"

    cd "$logs/$check" # Where a script's recordings go.
    create_admin_account

    if [[ $check == */tests ]]; then
        run_tests "${test_tags[$world]}"
    else
        run_script "$scripts/$check.txt"
    fi
    if ! is_ace_running; then
        echo "ACE stopped by itself."
        return 1
    fi
    touch "$logs/$check/passed"
}

# Only the demo's are kept: the other worlds' content is not ours.
refresh_recordings() {
    local check
    for check in "$@"; do
        if [[ $check == demo/* ]]; then
            find "$logs/$check" -maxdepth 1 -name '*.pcap' \
                -exec cp --verbose --target-directory="$root/tests/data/recordings" {} +
        fi
    done
}
