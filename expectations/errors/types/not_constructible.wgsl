struct Counter { n: atomic<u32> }
var<workgroup> counter: Counter;
fn f() -> Counter { let copy = counter; return Counter(); }
