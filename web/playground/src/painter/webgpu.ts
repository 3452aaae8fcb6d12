// Draws woad's WGSL in WebGPU.
import { type BufferContent, type Drawing, HEIGHT, type Slot, type Stage, type Stages, WIDTH, bytesAt } from "./scene.ts";
import { testCard } from "./test-card.ts";

const COLOR_FORMAT = "rgba8unorm";
const DEPTH_FORMAT = "depth24plus";
const ROW_BYTES = WIDTH * 4;
const PADDED_ROW_BYTES = Math.ceil(ROW_BYTES / 256) * 256;

type Gpu = Awaited<ReturnType<typeof openGpu>>;

let opened: Gpu | undefined;

async function openGpu() {
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) throw new Error("This browser has no WebGPU.");
  const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] as GPUFeatureName[] });
  void device.lost.then(() => (opened = undefined));

  const { COPY_DST, COPY_SRC, RENDER_ATTACHMENT, TEXTURE_BINDING } = GPUTextureUsage;
  const cardSize = [testCard.side, testCard.side];
  const card = device.createTexture({ size: cardSize, format: "rgba8unorm", usage: TEXTURE_BINDING | COPY_DST });
  device.queue.writeTexture({ texture: card }, testCard.texels, { bytesPerRow: testCard.side * 4 }, cardSize);
  const size = [WIDTH, HEIGHT];
  return {
    device,
    card,
    sampler: device.createSampler({
      magFilter: "linear",
      minFilter: "linear",
      addressModeU: "repeat",
      addressModeV: "repeat",
    }),
    colors: device.createTexture({ size, format: COLOR_FORMAT, usage: RENDER_ATTACHMENT | COPY_SRC }),
    depths: device.createTexture({ size, format: DEPTH_FORMAT, usage: RENDER_ATTACHMENT }),
    readback: device.createBuffer({
      size: PADDED_ROW_BYTES * HEIGHT,
      usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
    }),
  };
}

/** WebGPU reports a mistake later, and the first is the one that explains the rest. */
async function checked<T>(device: GPUDevice, work: () => T): Promise<T> {
  device.pushErrorScope("validation");
  const result = work();
  const error = await device.popErrorScope();
  if (error) throw new Error(`WebGPU refuses it: ${error.message}`);
  return result;
}

/** `buffers` gains those that the groups hold. */
function bind({ device, card, sampler }: Gpu, { vertex, fragment }: Stages, buffers: Map<GPUBuffer, BufferContent>) {
  const entryFor = ({ binding, content }: Slot): GPUBindGroupLayoutEntry & GPUBindGroupEntry => {
    const { FRAGMENT, VERTEX } = GPUShaderStage;
    const place = { binding, visibility: content.kind === "storage" ? FRAGMENT : VERTEX | FRAGMENT };
    if (content.kind === "texture") return { ...place, texture: {}, resource: card.createView() };
    if (content.kind === "sampler") return { ...place, sampler: {}, resource: sampler };
    const use = content.kind === "uniform" ? GPUBufferUsage.UNIFORM : GPUBufferUsage.STORAGE;
    const buffer = device.createBuffer({ size: content.bytes.length, usage: use | GPUBufferUsage.COPY_DST });
    buffers.set(buffer, content);
    return { ...place, buffer: { type: content.kind }, resource: { buffer } };
  };

  const byPlace = new Map([...vertex.slots, ...fragment.slots].map((slot) => [`${slot.group},${slot.binding}`, slot]));
  const slots = [...byPlace.values()];
  const length = Math.min(Math.max(...slots.map(({ group }) => group + 1), 0), device.limits.maxBindGroups);
  return Array.from({ length }, (_, group) => {
    const entries = slots.filter((slot) => slot.group === group).map(entryFor);
    const layout = device.createBindGroupLayout({ entries });
    return { layout, group: device.createBindGroup({ layout, entries }) };
  });
}

function makePipeline(device: GPUDevice, stages: Stages, bindGroupLayouts: GPUBindGroupLayout[]) {
  const compile = ({ code, entryPoint }: Stage) => ({ module: device.createShaderModule({ code }), entryPoint });
  return device.createRenderPipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts }),
    vertex: compile(stages.vertex),
    fragment: { ...compile(stages.fragment), targets: [{ format: COLOR_FORMAT }] },
    depthStencil: { format: DEPTH_FORMAT, depthWriteEnabled: true, depthCompare: "less-equal" },
  });
}

function submit({ device, colors, depths, readback }: Gpu, record: (pass: GPURenderPassEncoder) => void): void {
  const commands = device.createCommandEncoder();
  const pass = commands.beginRenderPass({
    colorAttachments: [{ view: colors.createView(), loadOp: "clear", storeOp: "store", clearValue: [0, 0, 0, 1] }],
    depthStencilAttachment: {
      view: depths.createView(),
      depthLoadOp: "clear",
      depthStoreOp: "discard",
      depthClearValue: 1,
    },
  });
  record(pass);
  pass.end();
  const destination = { buffer: readback, bytesPerRow: PADDED_ROW_BYTES };
  commands.copyTextureToBuffer({ texture: colors }, destination, [WIDTH, HEIGHT]);
  device.queue.submit([commands.finish()]);
}

async function readPicture({ readback }: Gpu): Promise<Uint8ClampedArray<ArrayBuffer>> {
  await readback.mapAsync(GPUMapMode.READ);
  const padded = readback.getMappedRange();
  const picture = new Uint8ClampedArray(ROW_BYTES * HEIGHT);
  for (let y = 0; y < HEIGHT; ++y) picture.set(new Uint8Array(padded, y * PADDED_ROW_BYTES, ROW_BYTES), y * ROW_BYTES);
  readback.unmap();
  return picture;
}

export async function prepareWebGpu(stages: Stages): Promise<Drawing> {
  const gpu = (opened ??= await openGpu());
  const { device } = gpu;
  const buffers = new Map<GPUBuffer, BufferContent>();
  const groups = await checked(device, () => bind(gpu, stages, buffers));
  const pipeline = await checked(device, () => makePipeline(device, stages, groups.map(({ layout }) => layout)));
  return {
    async draw(moment) {
      for (const [buffer, content] of buffers) device.queue.writeBuffer(buffer, 0, bytesAt(content, moment));
      await checked(device, () =>
        submit(gpu, (pass) => {
          pass.setPipeline(pipeline);
          groups.forEach(({ group }, index) => pass.setBindGroup(index, group));
          pass.draw(stages.vertexCount);
        }),
      );
      return readPicture(gpu);
    },
    destroy() {
      for (const buffer of buffers.keys()) buffer.destroy();
    },
  };
}
