struct A { @align(3) a: i32 }
struct B { @size(2) a: i32 }
struct C { @align(2) a: vec4f }
struct D { @size(64) a: array<i32> }
