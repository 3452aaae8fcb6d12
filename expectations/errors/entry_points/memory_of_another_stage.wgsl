var<workgroup> tile: i32;
@group(0) @binding(0) var<storage, read_write> results: i32;
@fragment fn a() { tile = 1; }
@vertex fn b() -> @builtin(position) vec4f { results = 1; return vec4f(); }
