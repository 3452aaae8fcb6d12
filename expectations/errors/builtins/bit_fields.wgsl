fn f(x: u32) { _ = extractBits(x, 30, 3); _ = insertBits(x, x, 33, 0); _ = ldexp(1f, 129); }
