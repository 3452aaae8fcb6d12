"""Describes the resources of some modules to runner.cc, and seeds them.

All their bytes lie in one `Data`, and a part of it is given as [offset, size].
"""

from typing import Any

from contents import Data, Seeder, code_of, number
from module import Decoration, Instruction, Module, Op, Storage

Json = dict[str, Any]

# By SPIR-V's image format from 1: the VkFormat, and the channels as the struct module has them.
FORMATS = [
    "109 ffff", "97 eeee", "100 f", "37 BBBB", "38 bbbb", "103 ff", "83 ee", "122 I", "76 e",
    "91 HHHH", "64 I", "77 HH", "16 BB", "70 H", "9 B", "92 hhhh", "78 hh", "17 bb", "71 h",
    "10 b", "108 iiii", "96 hhhh", "42 bbbb", "99 i", "102 ii", "82 hh", "21 bb", "75 h", "14 b",
    "107 IIII", "95 HHHH", "41 BBBB", "98 I", "68 I", "101 II", "81 HH", "20 BB", "74 H", "13 B",
    "110 Q", "111 q",
]  # fmt: skip
FORMATS_BY_SCALAR = {"f": 1, "e": 1, "i": 21, "I": 30, "Q": 40, "q": 41}
# By SPIR-V's Dim and Arrayed: woad's TextureDim, and a size.
SHAPES = {
    (0, 0): (0, [64, 1, 1]), (0, 1): (6, [64, 1, 4]), (1, 0): (1, [64, 32, 1]),
    (1, 1): (2, [32, 16, 4]), (2, 0): (3, [16, 16, 8]), (3, 0): (4, [16, 16, 6]),
    (3, 1): (5, [16, 16, 12]), (5, 0): (7, [4096, 1, 1]),
}  # fmt: skip
DIM_3D, DIM_BUFFER = 2, 5
LEVELS = 3
UNSIZED_DESCRIPTORS = 32
MOST_PUSH_CONSTANT_BYTES = 256


class Resources:
    def __init__(self, modules: list[Module], seed: int) -> None:
        self.seeder = Seeder(seed)
        self.memory = Data()
        self.descriptors: dict[tuple[int, int, int], Json] = {}
        self.push_constants = [0, 0]
        for module in modules:
            for variable in module.used_variables():
                self.add(module, variable)
        self.device_memory = self.memory.append(self.seeder.device_memory)

    def json(self) -> Json:
        return {
            "descriptors": list(self.descriptors.values()),
            "push_constants": self.push_constants,
            "device_memory": self.device_memory,
        }

    def place_of(self, offset: int) -> str:
        parts = {"device memory": self.device_memory}
        for (group, binding, element), d in self.descriptors.items():
            part = d.get("buffer") or d.get("levels", [[0, 0]])[0]
            parts[f"set {group}, binding {binding}[{element}]"] = part
        for name, (start, size) in parts.items():
            if start <= offset < start + size:
                return f"{name}, byte {offset - start}"
        return f"the picture, byte {offset - len(self.memory)}"

    def add(self, module: Module, variable: Instruction) -> None:
        _, pointer, variable_id, storage = variable[:4]
        shape = module.types.get(module.types[pointer][3], [0])
        if storage == Storage.PushConstant:
            data = self.seeder.value(module, shape[1])
            if len(data) > self.push_constants[1]:
                size = min(-len(data) // 4 * -4, MOST_PUSH_CONSTANT_BYTES)
                self.push_constants = self.memory.append(data.resize(size))
        if storage not in (Storage.UniformConstant, Storage.Uniform, Storage.StorageBuffer):
            return
        count = 1
        if shape[0] in (Op.TypeArray, Op.TypeRuntimeArray):
            count, shape = module.length(shape) or UNSIZED_DESCRIPTORS, module.types[shape[2]]
        decorations = module.decorations[variable_id, -1]
        group, binding = decorations[Decoration.DescriptorSet], decorations[Decoration.Binding]
        for element in range(count):
            place = {"set": group, "binding": binding, "element": element}
            descriptor = self.descriptors.setdefault((group, binding, element), place)
            self.describe(module, shape, storage, descriptor)

    def describe(self, module: Module, shape: Instruction, storage: int, descriptor: Json) -> None:
        """Variables may share a descriptor: it is the largest buffer, or the first image."""
        op = shape[0]
        if op == Op.TypeStruct:
            data = self.seeder.value(module, shape[1])
            is_old_storage = Decoration.BufferBlock in module.decorations[shape[1], -1]
            descriptor["uniform"] = storage == Storage.Uniform and not is_old_storage
            if len(data) >= descriptor.get("buffer", [0, 0])[1]:
                descriptor["buffer"] = self.memory.append(data.resize(len(data) // 16 * 16 + 16))
        if op == Op.TypeAccelerationStructure:
            descriptor["ray_scene"] = True
        image = module.types[shape[2]] if op == Op.TypeSampledImage else shape
        compares = bool(module.all(Op.ImageSampleDrefExplicitLod) + module.all(Op.ImageDrefGather))
        is_float = True
        if image[0] == Op.TypeImage and "levels" not in descriptor:
            compares &= image[4] == 1
            is_float = module.types[image[2]][0] == Op.TypeFloat
            descriptor |= self.image(module, image, compares)
        if op in (Op.TypeSampler, Op.TypeSampledImage) and "compares" not in descriptor:
            descriptor |= {"compares": compares, "linear": is_float and op != Op.TypeSampler}

    def image(self, module: Module, shape: Instruction, is_depth: bool) -> Json:
        scalar, dim, _, arrayed, multisampled, sampled, named_format = shape[2:9]
        which = named_format or FORMATS_BY_SCALAR[code_of(module, scalar)]
        vulkan_format, channels = ("0", "f") if is_depth else FORMATS[which - 1].split()
        texture_dim, size = SHAPES[dim, arrayed]
        is_storage = sampled == 2
        levels = []
        for level in range(1 if is_storage or multisampled or dim == DIM_BUFFER else LEVELS):
            width, height, depth = (max(side >> level, 1) for side in size)
            count = width * height * (depth if dim == DIM_3D else size[2]) * len(channels)
            data = self.depths(count) if is_depth else self.seeder.scalars(channels[0], count)
            levels.append(self.memory.append(data))
        return {
            "dim": texture_dim,
            "size": size,
            "format": int(vulkan_format),
            "depth": is_depth,
            "storage": is_storage,
            "samples": 4 if multisampled else 1,
            "levels": levels,
        }

    def depths(self, count: int) -> Data:
        data = Data()
        for i in range(count):
            data.put(4 * i, number("f", self.seeder.random.random()))
        return data
