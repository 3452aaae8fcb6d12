struct Data_1 {
  words: array<u32, 8>,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) local_invocation_index: u32) {
  Data.words[local_invocation_index] = 1u;
  workgroupBarrier();
  storageBarrier();
  Data.words[0] = Data.words[0] + 1u;
  storageBarrier();
}
