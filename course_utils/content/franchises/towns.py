"""What every project's franchise has: a table of towns, and three offers to choose between."""

from dataclasses import dataclass

from course_utils.content.franchises import Franchise
from course_utils.maths.inputs import Array

KINDS = (
    "noodle bars",
    "pizzerias",
    "bakery cafés",
    "curry restaurants",
    "taco bars",
    "fish grills",
)


@dataclass(frozen=True, eq=False, repr=False)
class Towns(Franchise):
    """A table of population and profit in its own units, and three offers."""

    kind: str
    people_unit: int
    dollar_unit: int
    _offers: Array
    _rents: Array

    @property
    def offers(self) -> Array:
        """The number of people in towns A, B and C."""
        return self._offers.copy()

    @property
    def rents(self) -> Array:
        """The yearly rent in towns A, B and C, in dollars."""
        return self._rents.copy()

    def csv_text(self) -> str:
        rows = (f"{x:.3f},{y:.3f}\n" for x, y in zip(self._truth.x, self._truth.y, strict=True))
        return "population,profit\n" + "".join(rows)

    def brief(self) -> str:
        lines = [
            f"You run {len(self._truth.x)} {self.kind}, each in a different town.",
            "",
            "The table (mine.csv_file) has a row for each town, and two columns:",
            f"  population  in {self.people_unit:,}s of people (mine.people_unit)",
            f"  profit      a year, before rent, in ${self.dollar_unit:,}s (mine.dollar_unit)",
            "",
            "You can open one more, in one of three towns (mine.offers and mine.rents):",
        ]
        for letter, people, rent in zip("ABC", self._offers, self._rents, strict=True):
            lines.append(
                f"  Offer {letter}: {people:,.0f} people, at a rent of ${rent:,.0f} a year"
            )
        return "\n".join(lines)
