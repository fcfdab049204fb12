"""What is fixed for a release: its limits, and where its bundled files are."""
