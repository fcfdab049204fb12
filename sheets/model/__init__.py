"""The language models and how they are shared out. Pure: no files and no drawing."""
