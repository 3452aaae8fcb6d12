@compute fn a() {}
@compute @workgroup_size(0) fn b() {}
@compute @workgroup_size(1i, 1u) fn c() {}
@fragment @workgroup_size(1) fn d() {}
