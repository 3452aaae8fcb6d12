var<private> total: i32;

fn copy(to: ptr<function, i32>, source: ptr<function, i32>) { *to = *source; }
fn accumulate(into: ptr<private, i32>) { *into += total; }

fn update() {
  var x = 1;
  copy(&x, &x);
  accumulate(&total);
}
