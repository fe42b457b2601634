"""The kernel for games with twin cards or redeals. Start reading at records.py.

The one-deck kernel knows a card by its bit in a set, so it cannot tell two 9♥ apart.
This one keeps the piles themselves. It is slower, and has fewer ways to prove a loss.
"""
