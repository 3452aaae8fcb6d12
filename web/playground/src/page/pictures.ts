// The two live pictures, and their clock.
import { Background } from "../background.ts";
import { messageOf } from "../errors.ts";
import { type Api, HEIGHT, type Moment, type Scene, WIDTH } from "../painter/scene.ts";
import type { Frame, FrameRequest } from "../painter/worker.ts";
import { find } from "./dom.ts";

const APIS: Api[] = ["webgl", "webgpu"];
const panel = find("drawing", HTMLElement);
const playButton = find("play", HTMLButtonElement);
const timeField = find("time", HTMLInputElement);
const painter = new Background<FrameRequest, Frame>(
  () => new Worker(new URL("../painter/worker.ts", import.meta.url), { type: "module" }),
);

function show(frame: Frame): void {
  for (const api of APIS) {
    const picture = frame[api];
    const context = find(api, HTMLCanvasElement).getContext("2d");
    find(`${api}-note`, HTMLElement).textContent = typeof picture === "string" ? picture : "";
    if (typeof picture === "string") context?.clearRect(0, 0, WIDTH, HEIGHT);
    else context?.putImageData(picture, 0, 0);
  }
  const { difference } = frame;
  find("difference", HTMLElement).textContent =
    difference === undefined ? "" : difference === 0 ? "Identical" : `They differ by at most ${difference}/255`;
}

function usesTime(scene: Scene): boolean {
  return Object.values(scene)
    .flatMap((stages) => (typeof stages === "string" ? [] : [...stages.vertex.slots, ...stages.fragment.slots]))
    .some(({ content }) => "live" in content && content.live.some(({ member }) => member === "time"));
}

export class Pictures {
  #scene?: Scene;
  #sceneId = 0;
  #pointer: Moment["pointer"] = [WIDTH / 2, HEIGHT / 2];
  #time = 0;
  /** When the clock last read `#time`, if it is running. */
  #tickedAt?: number;
  #isPainting = false;
  #isOutdated = false;

  /** `onClock` is given the time at which the user stopped the clock, or null if they started it. */
  constructor(onClock: (pausedAt: number | null) => void) {
    const setClock = (pausedAt: number | null) => {
      this.setClock(pausedAt);
      onClock(pausedAt);
    };
    const isRunning = () => this.#tickedAt !== undefined;
    playButton.onclick = () => setClock(isRunning() ? this.#time : null);
    timeField.onfocus = () => isRunning() && setClock(this.#time);
    timeField.oninput = () => timeField.value !== "" && setClock(timeField.valueAsNumber);
    for (const api of APIS) {
      const canvas = Object.assign(find(api, HTMLCanvasElement), { width: WIDTH, height: HEIGHT });
      canvas.onpointerdown = canvas.onpointermove = ({ offsetX, offsetY }) => {
        this.#pointer = [(offsetX / canvas.clientWidth) * WIDTH, (offsetY / canvas.clientHeight) * HEIGHT];
        this.#repaint();
      };
    }
  }

  setClock(pausedAt: number | null): void {
    this.#time = pausedAt ?? this.#time;
    this.#tickedAt = pausedAt === null ? performance.now() : undefined;
    playButton.textContent = pausedAt === null ? "Pause" : "Play";
    this.#showTime();
    this.#repaint();
  }

  setScene(scene: Scene | undefined): void {
    panel.hidden = !scene;
    if (JSON.stringify(scene) === JSON.stringify(this.#scene)) return;
    this.#scene = scene;
    ++this.#sceneId;
    if (!scene) show({ webgl: "", webgpu: "" });
    find("clock", HTMLElement).hidden = !scene || !usesTime(scene);
    // A frame that never ends must not hold up the shader that replaces it.
    painter.cancel();
    this.#repaint();
  }

  #showTime(): void {
    if (timeField.valueAsNumber !== this.#time) timeField.valueAsNumber = this.#time;
  }

  #tick(): void {
    if (this.#tickedAt === undefined) return;
    const now = performance.now();
    this.#time = Math.round(this.#time * 1000 + now - this.#tickedAt) / 1000;
    this.#tickedAt = now;
    this.#showTime();
  }

  #repaint(): void {
    this.#isOutdated = true;
    panel.ariaBusy = "true";
    if (!this.#isPainting) void this.#paint();
  }

  async #paint(): Promise<void> {
    this.#isPainting = true;
    while (this.#scene && (this.#isOutdated || (this.#tickedAt !== undefined && usesTime(this.#scene)))) {
      this.#isOutdated = false;
      this.#tick();
      const moment = { time: this.#time, pointer: this.#pointer };
      const frame = await painter
        .ask({ scene: this.#scene, sceneId: this.#sceneId, moment })
        .catch((error) => ({ webgl: messageOf(error), webgpu: messageOf(error) }));
      if (frame) show(frame);
      panel.ariaBusy = `${this.#isOutdated}`;
      await new Promise(requestAnimationFrame);
    }
    panel.ariaBusy = "false";
    this.#isPainting = false;
  }
}
