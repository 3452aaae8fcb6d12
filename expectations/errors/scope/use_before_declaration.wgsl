fn f() { let a = b; let b = 1; }
