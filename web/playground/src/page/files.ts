// Files in and out.
import { toBase64 } from "../base64.ts";
import { isSpirv } from "../compiler/spirv-binary.ts";
import type { Draft } from "../state.ts";
import { make } from "./dom.ts";

// woad's own limit.
const MAX_BYTES = 16 * 1024 * 1024;

export async function readShader(file: File): Promise<Pick<Draft, "name" | "language" | "source">> {
  const { name } = file;
  if (file.size > MAX_BYTES) throw new Error("it is larger than 16 MiB");
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isSpirv(bytes)) return { name, language: "spirv", source: toBase64(bytes) };
  if (/\.spv$/i.test(name)) throw new Error("it is not a SPIR-V binary");
  try {
    const source = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return { name, language: /\.wesl$/i.test(name) ? "wesl" : "wgsl", source };
  } catch {
    throw new Error("it is neither SPIR-V nor text in UTF-8");
  }
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  // Some browsers read it only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function onDrop(open: (files: File[]) => void): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  const showTarget = (shown: boolean) => document.body.classList.toggle("dropping", shown);
  addEventListener("dragover", (event) => showTarget(hasFiles(event)) && event.preventDefault());
  addEventListener("dragleave", () => showTarget(false));
  addEventListener("drop", (event) => {
    showTarget(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    open([...(event.dataTransfer?.files ?? [])]);
  });
}
