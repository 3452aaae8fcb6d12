"""Inputs past each limit. Those for the limits on work ask for a product of two sizes."""

from collections.abc import Callable
from dataclasses import dataclass

from .memory_shapes import doubling_structs, pointers_to_many_variables
from .shape import repeat
from .spirv_shapes import INDEXED_VARYINGS, module, tessellation
from .wgsl_shapes import BUFFER, COMPUTE, kernel

RAISED = ("spirv", "glsl", "hlsl", "hlsl-fxc", "msl")
ONE_FILE_EACH = ("glsl", "hlsl", "hlsl-fxc", "msl")
MANY = 100_000
FACTOR = 6000


@dataclass(frozen=True)
class PastLimit:
    name: str
    make: Callable[[], str]
    targets: tuple[str, ...] = ("none",)
    suffix: str = ".wgsl"


def entry_points(body: str) -> str:
    return repeat(f"{COMPUTE} fn e<i>() {{ {body} }}", FACTOR)


def wide_struct(member: str) -> str:
    return f"struct S {{ {repeat(f'm<i>: {member},', FACTOR // 2)} }} var<private> p: S;"


def many_buffers(space: str, kind: str) -> str:
    return repeat(f"@group(1) @binding(<i>) var<{space}> b<i>: {kind};", FACTOR)


def doubling(leaf: str) -> str:
    return f"alias t0 = {leaf};" + repeat("struct t<i> { a: t<p>, b: t<p> }", 20)


def shared_call_chain() -> str:
    return "fn g0() {}" + repeat("fn g<i>() { g<p>(); }", FACTOR) + entry_points(f"g{FACTOR}();")


def aliased_globals() -> str:
    calls = repeat("f(&p<i>);", MANY // 2)
    variables = repeat("var<private> p<i>: u32;", MANY // 2)
    return kernel(
        "g();", f"{variables} fn f(p: ptr<private, u32>) {{ *p = 1; }} fn g() {{ {calls} }}"
    )


def pointer_paths_double(levels: int, body: str) -> str:
    pointer = "(p: ptr<workgroup, t<i>>)"
    functions = repeat(f"fn g<i>{pointer} {{ g<p>(&p.a); g<p>(&p.b); }}", levels)
    first = f"fn g0(p: ptr<workgroup, t0>) {{ {body} }} var<workgroup> w: t{levels};"
    return kernel(f"g{levels}(&w);", doubling("u32") + first + functions)


def spirv_nested_loops() -> str:
    head = """OpBranch %h<i> %h<i> = OpLabel OpLoopMerge %m<i> %k<i> None
OpBranchConditional %c %b<i> %m<i> %b<i> = OpLabel"""
    tail = "OpBranch %k<i> %k<i> = OpLabel OpBranch %h<i> %m<i> = OpLabel"
    return module(repeat(head, FACTOR) + "\n".join(reversed(repeat(tail, FACTOR).splitlines())))


def spirv_shared_function() -> str:
    entries = repeat('OpEntryPoint GLCompute %main "e<i>"', FACTOR)
    return module("OpStore %p %v0\n" * FACTOR).replace(
        "OpExecutionMode", entries + "OpExecutionMode"
    )


def variables_in_deep_loops() -> str:
    loops = "loop { if o[1] == x { break; }" * 120 + repeat("v<i>++;", MANY) + "}" * 120
    return kernel(repeat("var v<i> = 0u;", MANY) + loops + "workgroupBarrier();")


def pointers_that_depend_on_each_other() -> str:
    parameters = repeat("p<i>: ptr<function, u32>,", 250)
    callee = f"fn f(p0: ptr<function, u32>, {parameters}) {{ {repeat('*p<i> += *p<p>;', 250)} }}"
    calls = f"f(&a0, {repeat('&a<i>,', 250)});" * 500
    variables = "var a0 = y;" + repeat("var a<i> = z;", 250)
    barrier = "if y == 0 { workgroupBarrier(); }"
    return f"{callee} fn g(y: u32, z: u32) {{ {variables} {calls} {barrier} }}"


def shared_resources(name: str, count: int) -> str:
    uniforms = repeat(f"@group(0) @binding(<i>) var<uniform> {name}<i>: u32;", count)
    return f"{uniforms} fn f() {{ {repeat(f'_ = {name}<i>;', count)} }}" + entry_points("f();")


def textures_times_samplers() -> str:
    handles = repeat(
        "@group(1) @binding(<i>) var t<i>: texture_2d<f32>;"
        "@group(2) @binding(<i>) var s<i>: sampler;",
        FACTOR,
    )
    samples = repeat("_ = textureSampleLevel(t, s<i>, vec2f(), 0);", FACTOR)
    return kernel(repeat("f(t<i>);", FACTOR), f"{handles} fn f(t: texture_2d<f32>) {{ {samples} }}")


def copied_for_each_variable(body: str) -> str:
    return kernel(
        repeat("f(&w<i>);", FACTOR),
        f"fn f(p: ptr<workgroup, u32>) {{ let x = *p; {body} }}"
        + repeat("var<workgroup> w<i>: u32;", FACTOR),
    )


def similar_names() -> str:
    stem = "n" * 38
    return kernel(repeat(f"_ = {stem}x<i>;", 200), repeat(f"const {stem}<i> = 1;", MANY))


def spirv_deep_pointer() -> str:
    arrays = "%t0 = OpTypeArray %u32 %one " + repeat("%t<i> = OpTypeArray %t<p> %one", 59)
    return module(
        f"%d = OpAccessChain %Word %g {'%v0 ' * 60}" + "OpStore %d %v0\n" * MANY,
        f"{arrays} %Word = OpTypePointer Private %u32 %P = OpTypePointer Private %t59"
        " %g = OpVariable %P Private",
    )


PAST_LIMITS = [
    PastLimit("input_bytes", lambda: " " * (17 << 20)),
    PastLimit("input_bytes: tokens", lambda: kernel("_ = " + "~" * 16_000_000 + "x;")),
    PastLimit("expression_depth", lambda: kernel("_ = " + "(" * MANY + "x" + ")" * MANY + ";")),
    PastLimit(
        "expression_depth: templates", lambda: f"alias a = {'array<' * MANY}u32{'>' * MANY};"
    ),
    PastLimit("statement_depth", lambda: kernel("{" * MANY + "}" * MANY)),
    PastLimit(
        "statement_depth: at the end", lambda: kernel("{}" * 2_000_000 + "{" * 200 + "}" * 200)
    ),
    PastLimit("statement_depth: SPIR-V", spirv_nested_loops, suffix=".spvasm"),
    PastLimit("type_depth", lambda: "alias t0 = u32;" + repeat("struct t<i> { a: t<p> }", MANY)),
    PastLimit(
        "type_depth: SPIR-V",
        lambda: module(
            "", "%t0 = OpTypeStruct %u32 " + repeat("%t<i> = OpTypeStruct %t<p>", FACTOR)
        ),
        suffix=".spvasm",
    ),
    PastLimit(
        "output_instructions: targets of a pointer",
        lambda: pointers_to_many_variables(FACTOR),
        suffix=".spvasm",
    ),
    PastLimit(
        "output_instructions: parts of a pointer's target",
        lambda: doubling_structs(22),
        suffix=".spvasm",
    ),
    PastLimit("struct_members", lambda: f"struct S {{ {repeat('m<i>: u32,', MANY)} }}"),
    PastLimit("function_parameters", lambda: f"fn f({repeat('p<i>: u32,', MANY)}) {{}}"),
    PastLimit(
        "case_selectors",
        lambda: kernel(f"switch x {{ {repeat('case <i> {}', MANY)} default {{}} }}"),
    ),
    PastLimit("constructor_arguments", lambda: f"const a = array({'1,' * MANY});"),
    PastLimit("value_bytes", lambda: kernel("_ = array<u32, 1000000000>()[x];")),
    PastLimit(
        "value_bytes: doubling",
        lambda: "const c0 = 1u;" + repeat("const c<i> = array(c<p>, c<p>);", 60),
    ),
    PastLimit("evaluation_steps: aliasing", aliased_globals),
    PastLimit("evaluation_steps: entry points", shared_call_chain),
    PastLimit("evaluation_steps: shared resources", lambda: shared_resources("b", 1000)),
    PastLimit("evaluation_steps: shared long name", lambda: shared_resources("n" * 2_000_000, 1)),
    PastLimit(
        "evaluation_steps: shared inputs",
        lambda: (
            f"struct S {{ {repeat('@location(<i>) m<i>: f32,', FACTOR)} }}"
            + repeat("@fragment fn e<i>(s: S) {}", FACTOR)
        ),
    ),
    PastLimit("evaluation_steps: sampler pairs", textures_times_samplers),
    PastLimit("evaluation_steps: uniformity in loops", variables_in_deep_loops),
    PastLimit("evaluation_steps: uniformity of pointers", pointers_that_depend_on_each_other),
    PastLimit(
        "spirv_id_bound", lambda: module("%4194304 = OpCopyObject %u32 %v0"), suffix=".spvasm"
    ),
    PastLimit("output_instructions: shared SPIR-V", spirv_shared_function, suffix=".spvasm"),
    PastLimit(
        "output_instructions: indexed varyings",
        lambda: tessellation(repeat(INDEXED_VARYINGS, 5000), locations=250),
        suffix=".spvasm",
    ),
    PastLimit(
        "function_parameters: varyings",
        lambda: tessellation("", locations=100_000),
        suffix=".spvasm",
    ),
    PastLimit("output_instructions: deep SPIR-V pointer", spirv_deep_pointer, suffix=".spvasm"),
    PastLimit(
        "output_instructions: shared dead code",
        lambda: (
            f"{BUFFER} fn f() {{ let x = o[0]; {'_ = x + x;' * FACTOR} }}" + entry_points("f();")
        ),
        ONE_FILE_EACH,
    ),
    PastLimit(
        "output_instructions: shared struct",
        lambda: BUFFER + wide_struct("u32") + entry_points("o[0] = p.m1;"),
        ONE_FILE_EACH,
    ),
    PastLimit(
        "output_instructions: pointer arguments",
        lambda: copied_for_each_variable("*p += 1;" * FACTOR),
        RAISED,
    ),
    PastLimit(
        "output_instructions: copied constructor",
        lambda: copied_for_each_variable(f"*p = array({'x,' * 30000})[x];"),
        RAISED,
    ),
    PastLimit(
        "output_instructions: copied switch",
        lambda: copied_for_each_variable(
            f"switch x {{ case {repeat('<i>,', 16000)} default {{}} }}"
        ),
        RAISED,
    ),
    PastLimit(
        "output_instructions: shared constructors",
        lambda: (
            f"{BUFFER} fn f() {{ let x = o[0];"
            + f"_ = array({'x,' * 30000});" * 10
            + "}"
            + entry_points("f();")
        ),
        ONE_FILE_EACH,
    ),
    PastLimit(
        "output_instructions: 2 KiB of input",
        lambda: pointer_paths_double(12, "*p /= *p;" * 200),
        RAISED,
    ),
    PastLimit(
        "output_instructions: most tokens",
        lambda: (
            f"fn f() {{ var v = 0u; {'v++;' * 1_390_000} }}"
            + repeat("@compute @workgroup_size(1) fn e<i>() { f(); }", 2)
        ),
        ("glsl",),
    ),
    PastLimit(
        "output_instructions: pointer paths", lambda: pointer_paths_double(20, "*p = 1;"), RAISED
    ),
    PastLimit(
        "output_instructions: padded stores",
        lambda: kernel(
            "s = t20();",
            doubling("vec3u") + "@group(1) @binding(0) var<storage, read_write> s: t20;",
        ),
        RAISED,
    ),
    PastLimit(
        "output_instructions: zeroed atomics",
        lambda: kernel("_ = &w;", doubling("atomic<u32>") + "var<workgroup> w: t20;"),
        RAISED,
    ),
    PastLimit(
        "output_instructions: storage buffers",
        lambda: kernel(
            repeat("p = b<i>;", FACTOR), wide_struct("u32") + many_buffers("storage", "S")
        ),
        ("hlsl", "hlsl-fxc"),
    ),
    PastLimit(
        "output_instructions: uniform buffers",
        lambda: kernel(
            repeat("p = b<i>;", FACTOR), wide_struct("mat2x2f") + many_buffers("uniform", "S")
        ),
        ("spirv", "glsl", "hlsl", "hlsl-fxc"),
    ),
    PastLimit(
        "output_instructions: buffer views",
        lambda: kernel(
            repeat("p = *bufferView<S>(&b<i>, 0);", FACTOR),
            wide_struct("u32") + many_buffers("storage", "buffer"),
        ),
        RAISED,
    ),
    PastLimit(
        "output_bytes",
        lambda: (
            kernel(
                "p = S();",
                f"struct S {{ {repeat('m' * 900 + '<i>: u32,', 300)} }} var<private> p: S;",
            )
            + entry_points("p = S();")
        ),
        ("glsl", "hlsl"),
    ),
    PastLimit("diagnostics", lambda: kernel(repeat("let name<i> = nane<i>;", MANY))),
    PastLimit("diagnostics: similar names", similar_names),
    PastLimit(
        "diagnostics: one huge line",
        lambda: f"/*{'x' * 15_000_000}*/" + "".join(f"const c{i} = nane;" for i in range(200)),
    ),
    PastLimit(
        "diagnostics: long type name",
        lambda: kernel(
            repeat("let v<i>: u32 = A();", FACTOR),
            f"struct {'n' * 2_000_000} {{ a: u32 }} alias A = {'n' * 2_000_000};",
        ),
    ),
]
