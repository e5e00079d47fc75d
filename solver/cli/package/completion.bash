# shellcheck shell=bash
# Completion for bullcow. All words come from the program's own help, so they cannot go stale.

# The first word of each entry under a heading of the help text.
_bullcow_terms() {
    sed -n "/^$1:/,/^\$/ s/^  \\([^ ]*\\).*/\\1/p"
}

_bullcow() {
    local program=$1 word=$2 previous=$3 help words
    # The shell passes the command as it was typed. Only a plain ~, ~user or $NAME is expanded.
    if [[ $program =~ ^(~[[:alnum:]._-]*|\$[[:alnum:]_]+)(/.*)$ ]]; then
        eval "program=${BASH_REMATCH[1]}"
        program+=${BASH_REMATCH[2]}
    fi
    if ((COMP_CWORD == 1)); then
        words="$("$program" --help | _bullcow_terms Commands) --help --version"
    else
        help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null) || return
        if [[ $previous == -s || $previous == --strategy ]]; then
            words=$(_bullcow_terms Strategies <<<"$help")
        elif [[ $word == -* ]]; then
            words=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
        elif [[ $previous == --game ]]; then
            words=$(sed -n 's/^  --game [A-Z]* *\([^;]*\).*/\1/p' <<<"$help" | sed 's/,\| or//g')
        elif [[ $previous =~ ^--[a-z-]+$ ]]; then
            words=$(sed -n "s/^  $previous \\([^ ]*|[^ ]*\\).*/\\1/p" <<<"$help" | tr '|' ' ')
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$word")
}

complete -o default -F _bullcow bullcow
