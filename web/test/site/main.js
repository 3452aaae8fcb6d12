import { load } from "woad";
import { translate } from "woad/wgsl-to-glsl";
import { deepestShaders, firstError } from "../deepest.js";

const FRAGMENT = "@fragment fn main() -> @location(0) vec4f { return vec4f(0, 1, 0, 1); }";

globalThis.inPage = async () => {
  const woad = await load();
  const [{ code }] = (await translate(FRAGMENT, { glsl: { version: 300 } })).outputs;
  const gl = document.createElement("canvas").getContext("webgl2");
  const shader = gl.createShader(gl.FRAGMENT_SHADER);
  gl.shaderSource(shader, code);
  gl.compileShader(shader);
  return {
    compiles: gl.getShaderParameter(shader, gl.COMPILE_STATUS),
    errors: deepestShaders(0).flatMap((source) => firstError(woad, source) ?? []),
  };
};

globalThis.inWorker = () =>
  new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  });
