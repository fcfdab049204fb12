"""What is said to users."""
