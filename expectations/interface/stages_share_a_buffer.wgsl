@group(2) @binding(1) var<uniform> camera: mat4x4f;
@vertex fn place(@location(0) p: vec4f) -> @builtin(position) vec4f { return camera * p; }
@fragment fn shade() -> @location(0) vec4f { return camera[3]; }
