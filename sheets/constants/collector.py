"""When Python looks for garbage, in a process that is ours alone."""

# A run is mostly imports and lasting tuples, so frequent collection only costs time.
THRESHOLDS = (1_000_000, 20, 20)
