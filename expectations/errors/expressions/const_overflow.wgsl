const a = 9223372036854775807 + 1;
const b = 3e38f * 2;
const c = i32(4294967296);
