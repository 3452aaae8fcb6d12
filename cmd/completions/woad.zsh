#compdef woad
# Flags come from `woad --help`, and their values from the error that lists the choices.
local -a run
[[ $words[2] == run ]] && run=(run)
case $PREFIX:$words[CURRENT-1] in
  -*) compadd -- $($words[1] $run --help | grep -oE -- '--[a-z][a-z-]+' | sort -u) ;;
  *:(-f|--*format|--*-version|--stage|--hlsl-shader-model|--workarounds))
    compadd -- $($words[1] $run $words[CURRENT-1] '?' 2>&1 </dev/null |
      sed -n 's/.*the choices are \(.*\) (see.*/\1/p') ;;
  *) _files ;;
esac
