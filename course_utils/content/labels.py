"""The ways in which people name what is on an axis, as regular expressions, and its units."""

POPULATION_LABEL = r"popul|\bpop|people|residents|inhabitants|town size"
ESTIMATE_LABEL = r"estimat|predict|fitted|expected|_pred|_hat|h\(x\)|ŷ"
RESIDUAL_LABEL = (
    rf"resid|miss|error|differ|deviat|gap|\bh ?[-−–] ?y\b|\by ?[-−–] ?h\b"
    rf"|^(?=.*({ESTIMATE_LABEL})).*([-−–]|minus|less|actual)"
)

# seaborn labels an axis with its column's name, so the learner's part is to add the unit.
TOWN_LABELS = {"x": POPULATION_LABEL, "y": "profit"}
TOWN_UNITS = {"x": 10_000, "y": 10_000}
