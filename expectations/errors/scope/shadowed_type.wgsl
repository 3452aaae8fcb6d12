fn f() { let f32 = 1; var x: f32; }
