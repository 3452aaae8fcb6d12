WARNED
descriptor_array_of_rows.spvasm: warning: override 'count' sizes an array that cannot be left open, so it is fixed at 2; --overrides gives it another value

struct Tap {
  weights: array<f32, 3>,
}

struct Result_1 {
  which: i32,
  sum: f32,
}

struct Tap_1 {
  weights: array<f32, 3>,
}

struct Kernel_std140 {
  scale: vec4f,
  tap: array<vec4u, 1>,
}

struct Kernel_std140_1 {
  scale: vec4f,
  tap: array<vec4u, 1>,
}

@group(0) @binding(4) var<storage, read_write> Result: Result_1;
@group(0) @binding(0) var<uniform> kernels_0: Kernel_std140;
@group(0) @binding(30) var<uniform> kernels_1: Kernel_std140_1;

@compute @workgroup_size(1)
fn main() {
  var chosen: Tap;
  switch Result.which {
    case 0 {
      chosen = load_Tap(0u);
    }
    default {
      chosen = load_Tap_1(0u);
    }
  }
  let _1 = chosen.weights;
  var tap: Tap_1;
  tap.weights[0] = _1[0];
  tap.weights[1] = _1[1];
  tap.weights[2] = _1[2];
  let _2 = tap.weights[1];
  var chosen_1: f32;
  switch Result.which {
    case 0 {
      chosen_1 = kernels_0.scale.x;
    }
    default {
      chosen_1 = kernels_1.scale.x;
    }
  }
  let _3 = _2 * chosen_1;
  let _4 = Result.which;
  let _5 = 1;
  var chosen_2: f32;
  switch _5 {
    case 0 {
      let _6 = u32(_4) * 4u;
      chosen_2 = bitcast<f32>(kernels_0.tap[_6 >> 4u][(_6 >> 2u) & 3u]);
    }
    default {
      let _7 = u32(_4) * 4u;
      chosen_2 = bitcast<f32>(kernels_1.tap[_7 >> 4u][(_7 >> 2u) & 3u]);
    }
  }
  Result.sum = _3 + chosen_2;
}

fn load_Tap(row: u32) -> Tap {
  return Tap(load_elements(row));
}

fn load_elements(row: u32) -> array<f32, 3> {
  var elements: array<f32, 3>;
  for (var i = 0u; i < 3u; i++) {
    let _1 = i;
    let _2 = _1 * 4u;
    elements[_1] = bitcast<f32>(kernels_0.tap[row + (_2 >> 4u)][(_2 >> 2u) & 3u]);
  }
  return elements;
}

fn load_Tap_1(row: u32) -> Tap {
  return Tap(load_elements_1(row));
}

fn load_elements_1(row: u32) -> array<f32, 3> {
  var elements: array<f32, 3>;
  for (var i = 0u; i < 3u; i++) {
    let _1 = i;
    let _2 = _1 * 4u;
    elements[_1] = bitcast<f32>(kernels_1.tap[row + (_2 >> 4u)][(_2 >> 2u) & 3u]);
  }
  return elements;
}
