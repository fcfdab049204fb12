"""What is said to users. Code makes a `Message`; an interface words it in a `Language`."""
