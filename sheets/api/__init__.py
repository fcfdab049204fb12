"""The functions behind every interface. `sheets` exports them; docs/python.md describes them."""
