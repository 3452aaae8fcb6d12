# shellcheck shell=bash
# Flags come from `woad --help`, and their values from the error that lists the choices.
_woad() {
  local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD - 1]}
  local run=() choices=
  [[ ${COMP_WORDS[1]} == run ]] && run=(run)
  if [[ $word == -* ]]; then
    choices=$("$program" "${run[@]}" --help | grep -oE -- '--[a-z][a-z-]+' | sort -u)
  elif [[ $flag =~ ^(-f|--(.*format|.*-version|stage|hlsl-shader-model|workarounds))$ ]]; then
    choices=$("$program" "${run[@]}" "$flag" '?' 2>&1 </dev/null |
      sed -n 's/.*the choices are \(.*\) (see.*/\1/p')
  fi
  # With none, the shell offers files.
  read -r -d '' -a COMPREPLY < <(compgen -W "$choices" -- "$word")
  return 0
}
complete -o default -F _woad woad
