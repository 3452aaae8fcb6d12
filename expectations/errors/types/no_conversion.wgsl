fn f() { let a: i32 = 1u; let b: u32 = -1; let c: i32 = 1.5; let d: vec2f = vec3f(); }
