struct Material {
  roughness: f32,
  albedo: float3,
}

struct Camera {
  position: vec3f,
}

const exposure = 1.5;

fn shade(camera: Camera, amount: f32) -> vec3f {
  {
    let inner = 1.0;
  }
  let blend = lerp(0.0, 1.0, amont);
  let lit = camera.postion * exposre;
  let faded = normalise(camera.position) * inner;
  return camera.position.xyzw;
}
