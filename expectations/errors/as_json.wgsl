// flags: --diagnostics-format json
const a = 1;
const a = 2;
