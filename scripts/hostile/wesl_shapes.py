"""WESL that grows in one direction at a time, as cmd/bench/wesl_bundle.h reads it."""

from .shape import repeat, shape
from .wgsl_shapes import kernel


@shape(10, ".wesl")
def modules_in_diamonds_and_cycles(n: int) -> str:
    step = "//# package::m<i>\nconst first = <i>u; fn f() -> u32 { return super::m0::first; }\n"
    step += "const v = max(super::m<p>::v, package::m<p>::first) + 1;"
    return (
        kernel(f"o[1] = package::m{n}::v;")
        + "//# package::m0\nconst first = 0u; const v = 0u;\n"
        + repeat(step, n)
    )


@shape(30, ".wesl")
def modules_with_one_name(n: int) -> str:
    calls = repeat("o[1] += package::m<i>::f(x);", n)
    return kernel(calls) + repeat("//# package::m<i>\nfn f(a: u32) -> u32 { return a + <i>; }", n)


@shape(50, ".wesl")
def long_import(n: int) -> str:
    imports = "import package::a::{" + repeat("c<i> as d<i>,", n) + "};\n"
    return (
        imports
        + kernel(repeat("o[1] += d<i>;", n))
        + "//# package::a\n"
        + repeat("const c<i> = <i>u;", n)
    )


@shape(50, ".wesl")
def condition_chain(n: int) -> str:
    return kernel(
        "@if(false) o[1] = 0;" + repeat("@elif(!true) let a = o[<i>];", n) + "@else o[1] = x;"
    )
