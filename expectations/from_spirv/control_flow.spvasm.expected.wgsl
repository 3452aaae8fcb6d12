struct Data {
  values: array<i32>,
}

@id(0) override rounds: i32 = 8;
@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) global_invocation_id: vec3u) {
  var total = 0;
  for (var i = 0; i < rounds; i++) {
    if i > 2 && data.values[i] < 0 {
      continue;
    }
    let param = data.values[i];
    total += classify(param);
  }
  data.values[global_invocation_id.x] = total;
}

fn classify(value: i32) -> i32 {
  var score = 0;
  let _1 = value & 3;
  switch _1 {
    case 0, 1 {
      if _1 == 0 {
        score += 4;
      }
      score++;
    }
    default {
      return -1;
    }
  }
  return score;
}
