fn f() { var v: vec4f; v.xx = vec2f(); v.xy = vec3f(); _ = &v.xy; }
