struct Stack {
  items: array<f32, 4>,
  size: u32,
}

@group(0) @binding(0) var<storage, read_write> data: array<vec3f, 4>;

fn push(stack: ptr<function, Stack>, item: f32) {
  (*stack).items[(*stack).size & 3u] = item;
  (*stack).size++;
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) lane: u32) {
  var stack: Stack;
  var point = data[lane];
  for (var i = 0u; i < 3u; i++) {
    switch lane {
      case 0u {
        continue;
      }
      default {
        point[i] *= 2.0;
      }
    }
    switch i {
      default {
        push(&stack, point[i]);
      }
    }
  }
  data[lane] = point + stack.items[lane];
}
