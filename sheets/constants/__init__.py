"""What is fixed for a release: its limits, its tuning, and where its bundled files are."""
