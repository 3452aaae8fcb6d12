fn clip() { discard; }
@compute @workgroup_size(1) fn main() { clip(); }
