# Flags come from `woad --help`, and their values from the error that lists the choices.
function __woad_words
    set -l words (commandline -opc)
    set -l run (string match -- run $words[2])
    if string match -q -- '-*' (commandline -ct)
        $words[1] $run --help | string match -ar -- '--[a-z][a-z-]+'
    else if string match -qr -- '^(-f|--(.*format|.*-version|stage|hlsl-shader-model|workarounds))$' $words[-1]
        $words[1] $run $words[-1] '?' 2>&1 </dev/null |
            string replace -fr '.*the choices are (.*) \(see.*' '$1' | string split ' '
    end
end
complete -c woad -a '(__woad_words)'
