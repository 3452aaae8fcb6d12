var<workgroup> a = 1;
@group(0) @binding(0) var<uniform> b = 1;
