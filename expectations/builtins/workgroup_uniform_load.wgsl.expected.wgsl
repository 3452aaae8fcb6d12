var<workgroup> count: u32;

@compute @workgroup_size(8)
fn main() {
  if workgroupUniformLoad(&count) > 0u {
    workgroupBarrier();
  }
}
