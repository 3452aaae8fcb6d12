var<private, read> a: i32;
@group(0) @binding(0) var<storage, write> b: i32;
