"""Trains the expert's weights by self-play, and writes them to solitaire/players/planner/.

python tools/train_expert.py [russian] [yukon] [dnieper] [general]

Cards are drawn at random as they turn up, so no numbered deal is ever played.
The seed is fixed: the same command gives the same files.
"""

import argparse
import json

import numpy as np
from training import general, tuned

from solitaire.players.planner.network import STEP, weights_file


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=[*tuned.SHARE_OF_ROUNDS, "general"])
    for name in parser.parse_args().games:
        weights = general.train() if name == "general" else tuned.train(name)
        rows = np.rint(weights / STEP).astype(int).tolist()
        weights_file(name).write_text(json.dumps(rows, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
