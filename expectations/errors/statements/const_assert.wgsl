const_assert 1 > 2;
const_assert 1;
fn f(c: bool) { const_assert c; }
