# shellcheck shell=bash
# Part of tools/live-test: a MariaDB in the folder $work. It listens only on a socket there, which
# other users cannot reach, so it needs no port and no password.

database_pid=

database_socket() {
    echo "$work/mariadb.sock"
}

# Runs standard input as SQL. An argument names the database.
run_sql() {
    mariadb --no-defaults --socket="$(database_socket)" --user=root "$@"
}

database_failed() {
    echo "live-test: MariaDB did not start. See $logs/mariadb.log" >&2
    exit 1
}

start_database() {
    # The data is thrown away, so nothing needs to wait for the disk.
    local options=(--no-defaults "--datadir=$work/mariadb" --innodb-log-file-size=16M
        --innodb-flush-log-at-trx-commit=0)
    mariadb-install-db "${options[@]}" --skip-test-db --auth-root-authentication-method=normal \
        >"$logs/mariadb.log" 2>&1 || database_failed
    mariadbd "${options[@]}" --user="$(id --user --name)" --skip-networking \
        --socket="$(database_socket)" </dev/null >>"$logs/mariadb.log" 2>&1 &
    database_pid=$!

    local deadline=$((SECONDS + 60))
    until run_sql <<<'DO 0' 2>/dev/null; do
        if ((SECONDS > deadline)) || ! kill -0 "$database_pid" 2>/dev/null; then
            database_failed
        fi
        sleep 0.2
    done
}

stop_database() {
    if [[ -n $database_pid ]]; then
        {
            kill -KILL "$database_pid"
            wait "$database_pid"
        } 2>/dev/null || true
    fi
}

# Makes PREFIX_auth, PREFIX_shard and PREFIX_world from ACE's schemas, and loads the files that
# follow the prefix into the last.
create_databases() {
    local prefix=$1 file
    for file in "$ace_schemas"/{Authentication,Shard,World}Base.sql; do
        sed --regexp-extended "s/\`ace_(auth|shard|world)\`/\`${prefix}_\1\`/" "$file" | run_sql
    done
    for file in "${@:2}"; do
        run_sql "${prefix}_world" <"$file"
    done
}
