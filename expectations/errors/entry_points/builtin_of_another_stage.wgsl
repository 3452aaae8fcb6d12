@compute @workgroup_size(1) fn a() { _ = dpdx(1.0); }
@fragment fn b() { workgroupBarrier(); }
