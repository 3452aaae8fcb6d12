"""SPIR-V with descriptor arrays, texel atomics, device addresses and variable pointers."""

from .shape import SHAPES, Shape, repeat, shape
from .spirv_shapes import module

SHARED_WORD = "%Shared = OpTypePointer Workgroup %u32 "


def with_capability(name: str, text: str) -> str:
    return f"OpCapability {name} {text}"


@shape(20, ".spvasm")
def spirv_indexed_descriptors(n: int) -> str:
    return module(
        repeat("%q<i> = OpAccessChain %Pointer %all %v<p> %zero %v<i> = OpLoad %u32 %q<i>", n)
        + f"OpStore %p %v{n}",
        "%Blocks = OpTypeArray %Block %two %P = OpTypePointer StorageBuffer %Blocks"
        " %all = OpVariable %P StorageBuffer",
        decorations="OpDecorate %all Binding 1",
    )


@shape(20, ".spvasm")
def spirv_texel_atomics(n: int) -> str:
    step = """%t<i> = OpImageTexelPointer %Texel %image %v<p> %zero
%v<i> = OpAtomicIAdd %u32 %t<i> %one %zero %one"""
    return module(
        repeat(step, n),
        "%Image = OpTypeImage %u32 1D 0 0 0 2 R32ui %P = OpTypePointer UniformConstant %Image"
        " %Texel = OpTypePointer Image %u32 %image = OpVariable %P UniformConstant",
        decorations="OpDecorate %image Binding 1",
    )


@shape(20, ".spvasm")
def spirv_chosen_pointers(n: int) -> str:
    step = "%q<i> = OpSelect %Shared %c %q<p> %other OpStore %q<i> %v0"
    variables = "%q0 = OpVariable %Shared Workgroup %other = OpVariable %Shared Workgroup"
    return with_capability("VariablePointers", module(repeat(step, n), SHARED_WORD + variables))


def spirv_linked_list(n: int) -> str:
    step = """%f<i> = OpAccessChain %Link %n<p> %zero %n<i> = OpLoad %Next %f<i> Aligned 8"""
    return module(
        f"%n0 = OpConvertUToPtr %Next %v0 {repeat(step, n)}"
        f"%last = OpConvertPtrToU %u32 %n{n} OpStore %p %last",
        "OpTypeForwardPointer %Next PhysicalStorageBuffer %Node = OpTypeStruct %Next"
        " %Next = OpTypePointer PhysicalStorageBuffer %Node"
        " %Link = OpTypePointer PhysicalStorageBuffer %Next",
        decorations="OpMemberDecorate %Node 0 Offset 0",
    )


SHAPES.append(
    Shape(spirv_linked_list, 20, ".spvasm", "unchecked", ("glsl", "hlsl", "hlsl-fxc", "wgsl"))
)


def pointers_to_many_variables(n: int) -> str:
    step = "%q<i> = OpSelect %Shared %c %q<p> %g<i> OpStore %q<i> %v0"
    variables = "%q0 = OpVariable %Shared Workgroup " + repeat(
        "%g<i> = OpVariable %Shared Workgroup", n
    )
    return with_capability("VariablePointers", module(repeat(step, n), SHARED_WORD + variables))


def doubling_structs(levels: int) -> str:
    structs = "%t0 = OpTypeStruct %u32 " + repeat("%t<i> = OpTypeStruct %t<p> %t<p>", levels)
    return with_capability(
        "VariablePointers",
        module(
            "%q = OpSelect %P %c %g %g",
            f"{structs} %P = OpTypePointer Workgroup %t{levels} %g = OpVariable %P Workgroup",
        ),
    )
