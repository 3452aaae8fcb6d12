fn f(x: i32, x: i32) { let y = 1; var y = 2; }
