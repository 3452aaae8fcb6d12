fn f() { if 1 {} while 0.5 {} for (; vec2<bool>(); ) {} }
