// The targets, versions and checks that the page offers, and woad's options for each.
import type { BoundsChecks, WriteOptions } from "woad";

interface Version {
  label: string;
  options: WriteOptions;
}

export type Target = "glsl" | "hlsl" | "msl" | "spirv" | "wgsl" | "ir" | "reflection";

interface TargetInfo {
  label: string;
  extension: string;
  versions: Record<string, Version>;
  defaultVersion?: string;
  /** What the page calls its versions, if not that. */
  versionsLabel?: string;
}

function versions<const Name extends string>(names: Name[], describe: (name: Name) => Version) {
  return Object.fromEntries(names.map((name) => [name, describe(name)]));
}

const dotted = (digits: string) => `${digits[0]}.${digits.slice(1, 3)}`;

export const TARGETS: Record<Target, TargetInfo> = {
  glsl: {
    label: "GLSL",
    extension: "glsl",
    versions: {
      ...versions(["300es", "310es", "320es"], (name) => ({
        label: `ES ${dotted(name)}`,
        options: { glsl: { version: parseInt(name) } },
      })),
      // The suffix keeps these in order: an object lists keys that are numbers first.
      ...versions(
        ["330", "400", "410", "420", "430", "440", "450", "460"].map((digits) => `${digits}core`),
        (name) => ({ label: dotted(name), options: { glsl: { version: parseInt(name) } } }),
      ),
      vulkan: { label: "Vulkan", options: { glsl: { vulkan: true } } },
    },
    defaultVersion: "310es",
  },
  hlsl: {
    label: "HLSL",
    extension: "hlsl",
    versions: versions(["5.0", "5.1", "6.0", "6.1", "6.2", "6.3", "6.4", "6.5", "6.6", "6.7", "6.8"], (name) => ({
      label: `Model ${name}`,
      options: { format: name.startsWith("5") ? "hlsl-fxc" : "hlsl", hlsl: { shader_model: name } },
    })),
    defaultVersion: "6.0",
  },
  msl: {
    label: "MSL",
    extension: "metal",
    versions: versions(["2.3", "2.4", "3.0", "3.1", "3.2"], (version) => ({ label: version, options: { msl: { version } } })),
    defaultVersion: "3.2",
  },
  spirv: {
    label: "SPIR-V",
    extension: "spv",
    versions: versions(["auto", "1.3", "1.4", "1.5", "1.6"], (version) => ({
      label: version === "auto" ? "Oldest" : version,
      options: { spirv: { version } },
    })),
    defaultVersion: "auto",
  },
  wgsl: {
    label: "WGSL",
    extension: "wgsl",
    versions: {
      readable: { label: "Readable", options: {} },
      minified: { label: "Minified", options: { wgsl: { minify: true } } },
    },
    defaultVersion: "readable",
    versionsLabel: "Style",
  },
  ir: { label: "IR", extension: "ir", versions: {} },
  // Its version says which translation it describes.
  reflection: {
    label: "Reflection",
    extension: "json",
    versions: versions(["source", "glsl", "hlsl", "msl", "spirv", "wgsl"], (name) => ({
      label: name === "source" ? "None" : name === "spirv" ? "SPIR-V" : name.toUpperCase(),
      options: {},
    })),
    defaultVersion: "source",
    versionsLabel: "Translation",
  },
};

export type Check = keyof BoundsChecks | "zero_workgroup_memory" | "refuse_unchecked_memory";

export const CHECKS: Record<Check, string> = {
  uniform_buffers: "Bounds of uniform buffers",
  storage_buffers: "Bounds of storage buffers",
  textures: "Bounds of textures",
  variables: "Bounds of variables",
  zero_workgroup_memory: "Zero workgroup memory",
  refuse_unchecked_memory: "Refuse unchecked memory",
};

export function versionOf(target: Target, chosen: Partial<Record<Target, string>>): string {
  return chosen[target] ?? TARGETS[target].defaultVersion ?? "";
}

export function optionsForChecks(skipped: Check[]): WriteOptions {
  const isOn = (check: Check) => !skipped.includes(check);
  return {
    bounds_checks: {
      uniform_buffers: isOn("uniform_buffers"),
      storage_buffers: isOn("storage_buffers"),
      textures: isOn("textures"),
      variables: isOn("variables"),
    },
    zero_workgroup_memory: isOn("zero_workgroup_memory"),
    allow_unchecked_memory: !isOn("refuse_unchecked_memory"),
  };
}
