const a = read_write;
var<rgba8unorm> b: i32;
