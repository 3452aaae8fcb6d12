fn f(c: bool) { loop { if c { continue; } let step = 1; continuing { break if step > 0; } } }
