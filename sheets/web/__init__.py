"""The page. work.py does all that it offers; the rest serves that on this computer."""
