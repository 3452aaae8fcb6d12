fn f() { loop { if true { break; } continuing { return; } } }
fn g() { loop { if true { break; } continuing { break; } } }
