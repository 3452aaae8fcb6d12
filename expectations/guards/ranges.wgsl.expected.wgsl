@group(0) @binding(0) var<storage, read_write> data: array<i32>;
var<workgroup> tile: array<i32, 64>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  let unknown = data[0];
  tile[lane] = data[lane];
  tile[unknown] = 100 / unknown;
  tile[unknown & 63] = (unknown & 255) % 10;
  tile[lane ^ 1u] = (unknown << u32(unknown)) + (unknown << (lane / 2u));
  for (var i = 0; i < 64; i++) {
    data[0] += tile[i];
  }
  for (var i = 0; i <= unknown; i++) {
    data[0] += tile[i];
  }
}
