fn f() { var x = 1.0; x *= vec2f(); x <<= 1u; }
