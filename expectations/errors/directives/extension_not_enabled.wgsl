var<private> a: f16;
fn f() -> u32 { return subgroupAdd(1u); }
