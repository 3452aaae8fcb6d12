struct Data_1 {
  ready: atomic<u32>,
  payload: u32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  Data.payload = 1u;
  atomicStore(&Data.ready, 1u);
}
