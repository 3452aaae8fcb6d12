"""Inputs past each limit. Those for the limits on work ask for a product of two sizes."""

from collections.abc import Callable
from dataclasses import dataclass

from .shape import repeat
from .spirv_shapes import module
from .wgsl_shapes import BUFFER, COMPUTE, kernel

RAISED = ("spirv", "glsl", "hlsl", "hlsl-fxc")
ONE_FILE_EACH = ("glsl", "hlsl", "hlsl-fxc")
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


def pointer_paths_double() -> str:
    pointer = "(p: ptr<workgroup, t<i>>)"
    functions = repeat(f"fn g<i>{pointer} {{ g<p>(&p.a); g<p>(&p.b); }}", 20)
    first = "fn g0(p: ptr<workgroup, t0>) { *p = 1; } var<workgroup> w: t20;"
    return kernel("g20(&w);", doubling("u32") + first + functions)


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


PAST_LIMITS = [
    PastLimit("input_bytes", lambda: " " * (17 << 20)),
    PastLimit("expression_depth", lambda: kernel("_ = " + "(" * MANY + "x" + ")" * MANY + ";")),
    PastLimit(
        "expression_depth: templates", lambda: f"alias a = {'array<' * MANY}u32{'>' * MANY};"
    ),
    PastLimit("statement_depth", lambda: kernel("{" * MANY + "}" * MANY)),
    PastLimit("statement_depth: SPIR-V", spirv_nested_loops, suffix=".spvasm"),
    PastLimit("type_depth", lambda: "alias t0 = u32;" + repeat("struct t<i> { a: t<p> }", MANY)),
    PastLimit(
        "type_depth: SPIR-V",
        lambda: module(
            "", "%t0 = OpTypeStruct %u32 " + repeat("%t<i> = OpTypeStruct %t<p>", FACTOR)
        ),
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
    PastLimit(
        "spirv_id_bound", lambda: module("%4194304 = OpCopyObject %u32 %v0"), suffix=".spvasm"
    ),
    PastLimit("output_instructions: shared SPIR-V", spirv_shared_function, suffix=".spvasm"),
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
        lambda: kernel(
            repeat("f(&w<i>);", FACTOR),
            f"fn f(p: ptr<workgroup, u32>) {{ {'*p += 1;' * FACTOR} }}"
            + repeat("var<workgroup> w<i>: u32;", FACTOR),
        ),
        RAISED,
    ),
    PastLimit("output_instructions: pointer paths", pointer_paths_double, RAISED),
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
        RAISED,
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
]
