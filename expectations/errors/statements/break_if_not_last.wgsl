fn f() { loop { continuing { break if true; let a = 1; } } }
