from dataclasses import dataclass, field
from statistics import median, quantiles


@dataclass
class Samples:
    """A time in microseconds from each round."""

    rounds: list[float] = field(default_factory=list)

    @property
    def median(self) -> float:
        return median(self.rounds)

    @property
    def spread(self) -> float:
        """Half of the interquartile range, as a fraction of the median."""
        low, _, high = quantiles(self.rounds, method="inclusive")
        return (high - low) / 2 / self.median
