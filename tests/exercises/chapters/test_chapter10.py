import numpy as np

NEEDED = ["flipper_length_mm", "bill_depth_mm", "body_mass_g"]


def test_penguin_rows(judged, read):
    penguins = read("penguins")
    holes = penguins[NEEDED].isna()
    wrong = {
        "dropped-all-gaps": [len(penguins.dropna())],
        "none-dropped": [len(penguins)],
        "counted-holes": [len(penguins) - holes.sum().sum()],
        "count-dropped": [holes.any(axis=1).sum()],
    }
    judged("penguin-rows", len(penguins.dropna(subset=NEEDED)), wrong)


def test_held_fixed(judged, read):
    flipper, depth, mass = read("penguins")[NEEDED].dropna().to_numpy().T
    theta = np.linalg.lstsq(np.column_stack([np.ones(len(mass)), flipper, depth]), mass)[0]
    alone = np.polyfit(depth, mass, 1)[0]
    wrong = {
        "slope-alone": [2 * alone, 2 * abs(alone)],
        "one-millimetre": [theta[2]],
        "wrong-feature": [2 * theta[1]],
        "standardised": [2 * theta[2] * depth.std()],
    }
    judged("held-fixed", 2 * theta[2], wrong)
