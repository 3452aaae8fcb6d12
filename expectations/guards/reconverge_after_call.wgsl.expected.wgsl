var<workgroup> tile: array<u32, 8>;

fn pick(i: u32) -> u32 {
  if i > 3u {
    return tile[1];
  }
  return 7u;
}

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) i: u32) {
  let x = pick(i);
  workgroupBarrier();
  tile[i] = x;
}
