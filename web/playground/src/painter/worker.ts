// Draws in a worker, since a driver can take seconds to compile a shader. Pictures come back as
// bytes, so that they can be compared.
import { serve } from "../background.ts";
import { messageOf } from "../errors.ts";
import { type Api, type Drawing, HEIGHT, type Moment, type Scene, type Stages, WIDTH } from "./scene.ts";
import { prepareWebGl } from "./webgl.ts";
import { prepareWebGpu } from "./webgpu.ts";

export interface FrameRequest {
  scene: Scene;
  /** Changes when the scene does. */
  sceneId: number;
  moment: Moment;
}

/** A string says why there is no picture. */
export interface Frame extends Record<Api, ImageData | string> {
  /** The most that any channel of any pixel differs, if there are two pictures. */
  difference?: number;
}

let preparedId: number | undefined;
const drawings: Record<Api, Drawing | string> = { webgl: "", webgpu: "" };

async function replace(api: Api, stages: Stages | string, prepare: (stages: Stages) => Promise<Drawing>) {
  const old = drawings[api];
  if (typeof old !== "string") old.destroy();
  drawings[api] = typeof stages === "string" ? stages : await prepare(stages).catch(messageOf);
}

function opaque(picture: Uint8ClampedArray<ArrayBuffer>): ImageData {
  for (let alpha = 3; alpha < picture.length; alpha += 4) picture[alpha] = 255;
  return new ImageData(picture, WIDTH, HEIGHT);
}

async function paint(drawing: Drawing | string, moment: Moment): Promise<ImageData | string> {
  return typeof drawing === "string" ? drawing : drawing.draw(moment).then(opaque, messageOf);
}

function largestDifference({ data: first }: ImageData, { data: second }: ImageData): number {
  let largest = 0;
  for (let i = 0; i < first.length; ++i) largest = Math.max(largest, Math.abs(first[i] - second[i]));
  return largest;
}

serve(async ({ scene, sceneId, moment }: FrameRequest): Promise<Frame> => {
  if (sceneId !== preparedId) {
    await replace("webgl", scene.webgl, prepareWebGl);
    await replace("webgpu", scene.webgpu, prepareWebGpu);
    preparedId = sceneId;
  }
  const [webgpu, webgl] = await Promise.all([paint(drawings.webgpu, moment), paint(drawings.webgl, moment)]);
  if (typeof webgl === "string" || typeof webgpu === "string") return { webgl, webgpu };
  return { webgl, webgpu, difference: largestDifference(webgl, webgpu) };
});
