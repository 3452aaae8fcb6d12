fn f() { var x = 1.0; x++; let i = 0; i--; }
