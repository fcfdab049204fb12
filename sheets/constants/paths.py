"""Where, within a saved pack, the files are that later runs look for."""

DEAL_PATH = "teacher/deal.json"
RECORD = "teacher/.written.json"
