"""Read new examples, in whichever form they come, as one column for each input."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from course_utils.maths.inputs import count, require_unmasked
from course_utils.tables.columns import find_column, listed


def _is_one_row(new: pd.Series, features: Sequence[Hashable], columns: pd.Index) -> bool:
    """Say whether a Series is labelled by column names, as a row of the table is."""
    named = not pd.api.types.is_numeric_dtype(new.index)
    if len(features) > 1:
        return named or not all(isinstance(name, str) for name in features)
    if named or features[0] not in new.index:
        return features[0] in new.index
    could_be_row = bool(new.index.isin(columns).all())
    if could_be_row and len(new) > 1 and new.name == features[0]:
        raise ValueError(
            f"This Series could be row {new.name} or column {new.name}. Give a row as "
            "new.to_dict(), or a column as new.to_list()."
        )
    return could_be_row


def _from_mapping(new: Mapping[Any, Any]) -> pd.DataFrame:
    """Read a dict that has a list of values, or one value, under each name."""
    lengths = {len(value) for value in new.values() if np.ndim(value) > 0}
    if len(lengths) > 1:
        raise ValueError("The lists of new values differ in length. Give each the same.")
    return pd.DataFrame(dict(new) if lengths else [new])


def _from_array(new: Any, features: Sequence[Hashable]) -> pd.DataFrame:
    """Read values with no names: a list of rows, one row, or a list for the only feature."""
    require_unmasked(new, "The list of new values")
    x = np.asarray(new, dtype=None if hasattr(new, "dtype") else object)
    if x.dtype == object and any(isinstance(value, list | tuple) for value in x.flat):
        raise ValueError("The list of new values has rows of unequal length. Give each the same.")
    if x.ndim < 2:
        is_one_row = len(features) > 1 and x.size > 0
        x = x.reshape(1, -1) if is_one_row else x.reshape(-1, len(features))
    if x.shape[1:] != (len(features),):
        raise ValueError(
            f"Each new example needs {count(len(features), 'value')}, for {listed(features)}, "
            f"but yours have {x.shape[-1]}. Give a list with one such row for each example."
        )
    return pd.DataFrame(x, columns=list(features)).infer_objects()


def as_examples(new: Any, features: Sequence[Hashable], columns: pd.Index) -> pd.DataFrame:
    """Return a table with a column for each feature. `columns` are those of the fitted table."""
    if isinstance(new, pd.Series) and _is_one_row(new, features, columns):
        new = new.to_dict()
    if isinstance(new, list) and new and isinstance(new[0], Mapping):
        new = pd.DataFrame(new)
    if isinstance(new, Mapping):
        new = _from_mapping(new)
    if isinstance(new, pd.DataFrame):
        return new[[find_column(new, name) for name in features]].set_axis(list(features), axis=1)
    return _from_array(new, features)
