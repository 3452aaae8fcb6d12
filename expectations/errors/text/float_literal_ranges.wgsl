enable f16;
const a = 1e39f;
const b = 0x1p128f;
const c = 65520h;
const d = 1e309;
