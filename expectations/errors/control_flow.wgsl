fn sign_of(x: i32) -> i32 {
  if x < 0 {
    return -1;
  }
}

fn search(x: i32) {
  switch x {
    case 1, 1: {}
  }
  loop {
    if x > 0 { continue; }
    let step = 1;
    continuing {
      break if step > 0;
    }
  }
  loop {}
  break;
}
