# shellcheck shell=bash
# Completes ermcheck's commands, options and statements by asking the tool for them.

_ermcheck_words() {
  local tool=${1/#\~\//$HOME/} word=$2 previous=$3 command=${COMP_WORDS[1]} help
  if ((COMP_CWORD == 1)); then
    "$tool" --help | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p'
    echo --help
    return
  fi
  help=$("$tool" "$command" --help) || return
  if [[ $word == -* ]]; then
    # The lines of the usage and of the options; the prose also names those of other commands.
    sed -n '/^Example/q; s/^Usage://p; s/^ \{3,\}\(\[\|ermcheck\)/\1/p; s/^  \(-\([^ ]\| [^ ]\)*\).*/\1/p
      s/^  [a-z]\+ \+\(\[.*\]\).*/\1/p' <<<"$help" | grep -o -- '--[a-z][a-z-]*'
    echo --help
  elif [[ $help == *"$previous "[A-Z]* && $previous == -* ]]; then
    return
  elif [[ ${help%%$'\n'*} == *"$command "?(\[)ID* ]] ||
    [[ ${help%%$'\n'*} == *'[ID]'* && $COMP_CWORD -gt 2 ]]; then
    "$tool" audit --json | sed -n 's/^      "id": "\(.*\)",$/\1/p'
  fi
}

_ermcheck() {
  mapfile -t COMPREPLY < <(compgen -W "$(_ermcheck_words "$@" 2>/dev/null | sort -u)" -- "$2")
}

complete -o default -F _ermcheck ermcheck
