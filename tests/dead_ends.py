"""Yukon tables with legal moves, but no way forward."""

DEAD_END = """
Foundations: C-0 D-A H-2 S-A
KS QD
KH QC JH TC KD QS JD 4D 3S TD 9S 8H
<??> TH 9C 8D 7S 6D
<??> <??> 9H 8C 7H 6C 5H 2D KC QH
<??> <??> <??> <??> 4S 4H
6H
<??> <??> <??> TS 9D 8S 7D 6S 5D 4C 3D
"""
# Its groups can be shuffled into more positions than a first look tries.
WIDE_DEAD_END = """
Foundations: C-0 D-4 H-0 S-0
KS QH JS TH
<AC> 7S 6D 4C 3H 2S QD JC TD 9S 8D 7C 6H 5C 4H 3S
<5H> KD QC JH TS 9H 8C 9D 8S 7D 6S
<TC> 2C AH 6C 5D 4S
<KC> <8H> <7H> 5S
KH QS JD
<9C> <AS> 3C 2H
"""
