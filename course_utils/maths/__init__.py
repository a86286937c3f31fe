"""The hypothesis, the cost and the searches for its minimum. Imports NumPy and nothing else."""
