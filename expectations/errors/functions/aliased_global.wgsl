var<private> total: i32;
fn add(p: ptr<private, i32>) { total += *p; }
fn f() { add(&total); }
