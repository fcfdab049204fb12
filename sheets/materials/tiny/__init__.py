"""Two tiny models to work by hand: voting weights, and attention with a training step."""
