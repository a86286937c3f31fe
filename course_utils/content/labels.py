"""The ways in which people name what is on an axis, as regular expressions."""

POPULATION_LABEL = r"popul|\bpop|people|residents|inhabitants|town size"
ESTIMATE_LABEL = r"estimat|predict|fitted|expected|_pred|_hat|h\(x\)|ŷ"
RESIDUAL_LABEL = (
    rf"resid|miss|error|differ|deviat|gap|^(?=.*({ESTIMATE_LABEL})).*([-−–]|minus|less|actual)"
)
