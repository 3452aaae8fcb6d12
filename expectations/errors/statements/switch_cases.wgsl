fn f(x: i32, y: f32) {
  switch x { case 1 {} }
  switch x { case 1, 1, default {} default {} }
  switch x { case 1u, x, default {} }
  switch y { default {} }
}
