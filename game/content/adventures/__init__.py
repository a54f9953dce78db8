"""Adventures: finding one, unpacking it, and reading it into a Catalog."""
