"""SPIR-V assembly that grows in one direction at a time. `%p` points to a u32, and `%v0` is one."""

from .shape import repeat, shape, towers


def module(body: str, declarations: str = "", functions: str = "", decorations: str = "") -> str:
    return f"""OpCapability Shader OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
{decorations}
OpDecorate %Block Block OpMemberDecorate %Block 0 Offset 0
OpDecorate %buffer DescriptorSet 0 OpDecorate %buffer Binding 0
%void = OpTypeVoid %bool = OpTypeBool %u32 = OpTypeInt 32 0 %signature = OpTypeFunction %void
%zero = OpConstant %u32 0 %one = OpConstant %u32 1 %two = OpConstant %u32 2
%Block = OpTypeStruct %u32 %BlockPointer = OpTypePointer StorageBuffer %Block
%Pointer = OpTypePointer StorageBuffer %u32 %Local = OpTypePointer Function %u32
%buffer = OpVariable %BlockPointer StorageBuffer
{declarations}
{functions}
%main = OpFunction %void None %signature %b0 = OpLabel
%p = OpAccessChain %Pointer %buffer %zero %v0 = OpLoad %u32 %p %c = OpIEqual %bool %v0 %one
{body}
OpReturn OpFunctionEnd
"""


def tessellation(body: str, locations: int = 4, entry_points: str = "") -> str:
    """`%in` and `%out` are arrays of `locations` u32s, and `%in` has one for each vertex."""
    declarations = f"""%n = OpConstant %u32 {locations} %Row = OpTypeArray %u32 %n
%Rows = OpTypeArray %Row %two %Inputs = OpTypePointer Input %Rows %In = OpTypePointer Input %u32
%Outputs = OpTypePointer Output %Row %Out = OpTypePointer Output %u32
%in = OpVariable %Inputs Input %out = OpVariable %Outputs Output"""
    decorations = "OpDecorate %in Location 0 OpDecorate %out Location 0"
    return module(body, declarations, decorations=decorations).replace(
        'GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1',
        f'TessellationEvaluation %main "main" %in %out {entry_points} '
        "OpExecutionMode %main Triangles",
    )


INDEXED_VARYINGS = """%i<i> = OpAccessChain %In %in %v0 %v<p> %v<i> = OpLoad %u32 %i<i>
%o<i> = OpAccessChain %Out %out %v<i> OpStore %o<i> %v0"""


@shape(10, ".spvasm", refused_by=("hlsl", "hlsl-fxc", "msl", "wgsl"))
def spirv_indexed_varyings(n: int) -> str:
    return tessellation(repeat(INDEXED_VARYINGS, n))


@shape(10, ".spvasm", refused_by=("hlsl", "hlsl-fxc", "msl", "wgsl"))
def spirv_tessellation_entry_points(n: int) -> str:
    others = repeat('OpEntryPoint TessellationEvaluation %main "e<i>" %in %out', n)
    return tessellation(repeat(INDEXED_VARYINGS, 1), entry_points=others)


@shape(10, ".spvasm", refused_by=("glsl", "hlsl", "hlsl-fxc", "msl", "wgsl"))
def spirv_ray_queries(n: int) -> str:
    query = "%q<i> = OpVariable %QueryPointer Private"
    use = "%r<i> = OpRayQueryProceedKHR %bool %q<i> OpRayQueryConfirmIntersectionKHR %q<i>"
    types = "%Query = OpTypeRayQueryKHR %QueryPointer = OpTypePointer Private %Query\n"
    return module(repeat(use, n), types + repeat(query, n))


@shape(50, ".spvasm")
def spirv_operand_chain(n: int) -> str:
    return module(repeat("%v<i> = OpIAdd %u32 %v<p> %v0", n) + f"OpStore %p %v{n}")


@shape(50, ".spvasm")
def spirv_copied_pointers(n: int) -> str:
    copies = repeat("%p<i> = OpCopyObject %Pointer %p<p> OpStore %p<i> %v0", n)
    return module("%p0 = OpCopyObject %Pointer %p\n" + copies)


@shape(30, ".spvasm")
def spirv_inserts(n: int) -> str:
    inserts = repeat("%a<i> = OpCompositeInsert %Array %v0 %a<p> <p>", n)
    return module(
        f"{inserts} %last = OpCompositeExtract %u32 %a{n} 0 OpStore %p %last",
        f"%n = OpConstant %u32 {n} %Array = OpTypeArray %u32 %n %a0 = OpConstantNull %Array",
    )


@shape(30, ".spvasm")
def spirv_phi_chain(n: int) -> str:
    step = """OpSelectionMerge %b<i> None OpBranchConditional %c %t<i> %b<i>
%t<i> = OpLabel %w<i> = OpIAdd %u32 %v<p> %v0 OpBranch %b<i>
%b<i> = OpLabel %v<i> = OpPhi %u32 %v<p> %b<p> %w<i> %t<i>"""
    return module(repeat(step, n) + f"OpStore %p %v{n}")


@shape(30, ".spvasm")
def spirv_early_returns(n: int) -> str:
    step = """OpSelectionMerge %b<i> None OpBranchConditional %c %t<i> %b<i>
%t<i> = OpLabel OpReturn %b<i> = OpLabel OpStore %p %v0"""
    return module(repeat(step, n))


@shape(30, ".spvasm")
def spirv_conditional_breaks(n: int) -> str:
    step = "OpStore %p %v0 OpBranchConditional %c %end %b<i> %b<i> = OpLabel"
    return module(
        f"OpSelectionMerge %end None OpSwitch %v0 %case %case = OpLabel {repeat(step, n)}"
        "OpBranch %end %end = OpLabel"
    )


@shape(20, ".spvasm")
def spirv_values_leave_loops(n: int) -> str:
    step = """OpBranch %h<i> %h<i> = OpLabel %v<i> = OpLoad %u32 %p
%c<i> = OpIEqual %bool %v<i> %v<p>
OpLoopMerge %b<i> %h<i> None OpBranchConditional %c<i> %b<i> %h<i> %b<i> = OpLabel"""
    return module(repeat(step, n) + repeat("OpStore %p %v<i>", n))


@shape(20, ".spvasm")
def spirv_fallthrough(n: int) -> str:
    cases = repeat("%k<p> = OpLabel OpStore %p %v0 OpBranch %k<i>", n)
    return module(
        f"OpSelectionMerge %k{n} None OpSwitch %v0 %k{n} {repeat('<i> %k<p>', n)}"
        f"{cases} %k{n} = OpLabel"
    )


@shape(20, ".spvasm")
def spirv_call_diamonds(n: int) -> str:
    function = """%f<i> = OpFunction %void None %signature %l<i> = OpLabel
%x<i> = OpFunctionCall %void %f<p> %y<i> = OpFunctionCall %void %f<p> OpReturn OpFunctionEnd"""
    first = """%f0 = OpFunction %void None %signature %l0 = OpLabel
%q = OpAccessChain %Pointer %buffer %zero OpStore %q %one OpReturn OpFunctionEnd\n"""
    return module(f"%r = OpFunctionCall %void %f{n}", functions=first + repeat(function, n))


@shape(30, ".spvasm")
def spirv_specialization_chain(n: int) -> str:
    chain = repeat("%s<i> = OpSpecConstantOp %u32 IAdd %s<p> %one", n)
    return module(
        f"OpStore %p %s{n}", f"%s0 = OpSpecConstant %u32 1 {chain}", "", "OpDecorate %s0 SpecId 0"
    )


@shape(2, ".spvasm")
def spirv_doubling_constants(n: int) -> str:
    body = declarations = ""
    for t, height in towers(n):
        level = f"""%{t}<i> = OpTypeStruct %{t}<p> %{t}<p>
%c{t}<i> = OpConstantComposite %{t}<i> %c{t}<p> %c{t}<p>"""
        declarations += f"""%{t}0 = OpTypeStruct %u32 %c{t}0 = OpConstantComposite %{t}0 %one
{repeat(level, height)} %P{t} = OpTypePointer Private %{t}{height}
%g{t} = OpVariable %P{t} Private %c{t}{height}\n"""
        body += f"""%l{t} = OpLoad %{t}{height} %g{t}
%i{t} = OpCompositeInsert %{t}{height} %v0 %l{t} {"1 " * height} 0
OpStore %g{t} %i{t}\n"""
    return module(body, declarations)


@shape(20, ".spvasm")
def spirv_decoration_groups(n: int) -> str:
    decorations = "OpDecorate %g RelaxedPrecision\n" * n
    return module(
        repeat("%v<i> = OpIAdd %u32 %v<p> %v0", n) + f"OpStore %p %v{n}",
        decorations=f"{decorations} %g = OpDecorationGroup OpGroupDecorate %g {repeat('%v<i>', n)}",
    )


@shape(20, ".spvasm")
def spirv_long_name_on_many_lines(n: int) -> str:
    name = "n" * 20 * n
    return module(
        repeat("OpLine %file <i> 1 OpStore %p %v0", n),
        decorations=f'%file = OpString "{name}" OpName %buffer "{name}"',
    )


@shape(20, ".spvasm")
def spirv_inserts_in_a_wide_struct(n: int) -> str:
    inserts = repeat("%a<i> = OpCompositeInsert %S %v0 %a<p> <p> OpStore %g %a<i>", n)
    return module(
        inserts,
        f"%S = OpTypeStruct {'%u32 ' * n} %a0 = OpUndef %S"
        " %P = OpTypePointer Private %S %g = OpVariable %P Private",
    )


@shape(2, ".spvasm")
def spirv_doubling_copies(n: int) -> str:
    body = declarations = ""
    for t, height in towers(n):
        for twin in (f"a{t}", f"b{t}"):
            level = f"%{twin}<i> = OpTypeStruct %{twin}<p> %{twin}<p>"
            declarations += f"""%{twin}0 = OpTypeStruct %u32 {repeat(level, height)}
%P{twin} = OpTypePointer Private %{twin}{height} %g{twin} = OpVariable %P{twin} Private\n"""
        body += f"""%l{t} = OpLoad %a{t}{height} %ga{t}
%m{t} = OpCopyLogical %b{t}{height} %l{t} OpStore %gb{t} %m{t}\n"""
    return module(body, declarations)


def nested_selections(n: int, after_each: str) -> str:
    arm = """%v<i> = OpLoad %u32 %p OpSelectionMerge %m<i> None OpBranchConditional %c %t<i> %b<i>
%t<i> = OpLabel OpStore %p %v<p> OpBranch %m<i> %b<i> = OpLabel"""
    merges = repeat(f"OpBranch %m<i> %m<i> = OpLabel {after_each}", n).splitlines()
    return module(repeat(arm, n) + "\n".join(reversed(merges)))


# These two start past the depth of 40 from which selections are flattened: see docs/limits.md.
@shape(100, ".spvasm")
def spirv_else_if_chain(n: int) -> str:
    return nested_selections(n, "")


@shape(100, ".spvasm")
def spirv_nested_ifs(n: int) -> str:
    return nested_selections(n, "OpStore %p %v<i>")


@shape(2, ".spvasm")
def spirv_doubling_sized_structs(n: int) -> str:
    body = declarations = ""
    for t, height in towers(n):
        declarations += f"""%{t}0 = OpTypeArray %u32 %length
{repeat(f"%{t}<i> = OpTypeStruct %{t}<p> %{t}<p>", height)}
%P{t} = OpTypePointer Private %{t}{height} %g{t} = OpVariable %P{t} Private\n"""
        body += f"%q{t} = OpAccessChain %Word %g{t} {'%zero ' * height} %v0 OpStore %q{t} %v0\n"
    return module(
        body,
        "%length = OpSpecConstant %u32 1 %Word = OpTypePointer Private %u32 " + declarations,
        decorations="OpDecorate %length SpecId 0",
    )


@shape(20, ".spvasm")
def spirv_copies_of_a_wide_struct(n: int) -> str:
    return module(
        repeat("%x<i> = OpCopyLogical %B %a OpStore %g %x<i>", n),
        f"%A = OpTypeStruct {'%u32 ' * n} %B = OpTypeStruct {'%u32 ' * n} %a = OpUndef %A"
        " %P = OpTypePointer Private %B %g = OpVariable %P Private",
    )


@shape(20, ".spvasm")
def spirv_read_only_members_and_buffers(n: int) -> str:
    return module(
        repeat("%q<i> = OpAccessChain %Pointer %g<i> %zero %v<i> = OpLoad %u32 %q<i>", n),
        f"%S = OpTypeStruct {'%u32 ' * n} %P = OpTypePointer StorageBuffer %S "
        + repeat("%g<i> = OpVariable %P StorageBuffer", n),
        decorations="".join(f"OpMemberDecorate %S {i} Offset {4 * i}\n" for i in range(n))
        + repeat("OpMemberDecorate %S <p> NonWritable OpDecorate %g<i> Binding <i>", n),
    )
