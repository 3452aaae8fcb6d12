// Draws woad's GLSL ES 3.00 in WebGL 2, bound as its reflection says.
import { type Drawing, HEIGHT, type Moment, type Slot, type Stages, WIDTH, bytesAt } from "./scene.ts";
import { testCard } from "./test-card.ts";

type Gl = WebGL2RenderingContext;

let context: Gl | undefined;

function openContext(): Gl {
  const gl = new OffscreenCanvas(WIDTH, HEIGHT).getContext("webgl2", { antialias: false });
  if (!gl) throw new Error("This browser has no WebGL 2.");
  for (const name of gl.getSupportedExtensions() ?? []) gl.getExtension(name);
  gl.disable(gl.DITHER);
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.LEQUAL);
  gl.clearColor(0, 0, 0, 1);
  // woad flips y, so that the first row is the top one. That reverses the winding order.
  gl.frontFace(gl.CW);

  // Every sampler reads unit 0, where it starts.
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  const { side, texels } = testCard;
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);

  // GL takes a flat varying from a triangle's last vertex, so each first vertex goes last.
  const indices = Uint32Array.from({ length: 65535 }, (_, i) => i - (i % 3) + ((i + 1) % 3));
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  return gl;
}

function link(gl: Gl, { vertex, fragment }: Stages): WebGLProgram {
  const program = gl.createProgram();
  let log = "";
  for (const [type, { code }] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]] as const) {
    const shader = gl.createShader(type);
    if (!shader) throw new Error("The browser lost its WebGL context.");
    gl.shaderSource(shader, code);
    gl.compileShader(shader);
    log += gl.getShaderInfoLog(shader) ?? "";
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
  log ||= gl.getProgramInfoLog(program) ?? "";
  gl.deleteProgram(program);
  throw new Error(`WebGL 2 refuses it: ${log}`);
}

function bindBuffer(gl: Gl, program: WebGLProgram, { name, binding, content }: Slot) {
  const block = gl.getUniformBlockIndex(program, name);
  if (!("bytes" in content) || block === gl.INVALID_INDEX) return [];
  gl.uniformBlockBinding(program, block, binding);
  const buffer = gl.createBuffer();
  const upload = (moment: Moment) => {
    gl.bindBufferBase(gl.UNIFORM_BUFFER, binding, buffer);
    gl.bufferData(gl.UNIFORM_BUFFER, bytesAt(content, moment), gl.DYNAMIC_DRAW);
  };
  return [{ buffer, upload }];
}

export async function prepareWebGl(stages: Stages): Promise<Drawing> {
  if (!context || context.isContextLost()) context = openContext();
  const gl = context;
  const program = link(gl, stages);
  const buffers = [...stages.vertex.slots, ...stages.fragment.slots].flatMap((slot) =>
    bindBuffer(gl, program, slot),
  );
  return {
    async draw(moment) {
      gl.useProgram(program);
      for (const { upload } of buffers) upload(moment);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      gl.drawElements(gl.TRIANGLES, stages.vertexCount, gl.UNSIGNED_INT, 0);
      const picture = new Uint8ClampedArray(WIDTH * HEIGHT * 4);
      gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, picture);
      const error = gl.getError();
      if (gl.isContextLost()) throw new Error("The browser lost its WebGL context.");
      if (error !== gl.NO_ERROR) throw new Error(`WebGL 2 did not draw it: error 0x${error.toString(16)}.`);
      return picture;
    },
    destroy() {
      gl.deleteProgram(program);
      for (const { buffer } of buffers) gl.deleteBuffer(buffer);
    },
  };
}
