var<private> a: atomic<u32>;
@group(0) @binding(0) var<storage, read> b: atomic<u32>;
