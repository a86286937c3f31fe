"""Tables with named columns: loading, reading, units and the fitted model."""
