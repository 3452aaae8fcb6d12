struct Data {
  count: u32,
  pair: vec2u,
  rest: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(1)
fn main() {
  let _1 = data.count;
  let _2 = select(vec3u(6, 0, 0), vec3u(4, 0, 0), _1 < 2u);
  let _3 = vec3u(_2.x, _2.y + _1, _2.z);
  let _4 = _3.y;
  switch _3.x {
    case 2u {
      data.count = 1u;
    }
    case 4u {
      data.pair[_4] = 1u;
    }
    case 6u {
      data.rest[_4] = 1u;
    }
    default {
    }
  }
}
