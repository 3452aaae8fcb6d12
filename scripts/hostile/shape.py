"""What the WGSL and SPIR-V shapes share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

# A type that doubles this many times is a few MiB, which is within the limits.
MOST_DOUBLINGS = 20

# Sets of options that take other paths through the writers.
VARIANTS = {
    "debug": '{"debug_info": true}',
    "unchecked": '{"allow_unchecked_memory": true}',
    "rename": '{"rename_all": true, "wgsl": {"minify": true}}',
}


@dataclass(frozen=True)
class Shape:
    """`make(n)` is a shader whose length is proportional to `n`."""

    make: Callable[[int], str]
    usual: int
    suffix: str
    # A key of VARIANTS, or nothing for the default options.
    variant: str = ""
    # Targets whose limits the shader exceeds.
    refused_by: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.make.__name__}+{self.variant}" if self.variant else self.make.__name__

    @property
    def options(self) -> str:
        return VARIANTS[self.variant] if self.variant else "{}"


SHAPES: list[Shape] = []


def shape(
    usual: int,
    suffix: str = ".wgsl",
    variants: tuple[str, ...] = (),
    refused_by: tuple[str, ...] = (),
) -> Callable[[Callable[[int], str]], Callable[[int], str]]:
    def register(make: Callable[[int], str]) -> Callable[[int], str]:
        SHAPES.extend(
            Shape(make, usual, suffix, variant, refused_by) for variant in ("", *variants)
        )
        return make

    return register


def repeat(template: str, count: int) -> str:
    """Fills in `<i>` with 1 to `count`, and `<p>` with the number before."""
    return "".join(
        template.replace("<i>", str(i)).replace("<p>", str(i - 1)) + "\n"
        for i in range(1, count + 1)
    )


def towers(levels: int, tallest: int = MOST_DOUBLINGS) -> Iterator[tuple[str, int]]:
    """Shares `levels` among towers that can double at each, and gives their names and heights."""
    for start in range(0, levels, tallest):
        yield f"t{start}_", min(tallest, levels - start)
