"""The parts of the `solitaire` command. `solitaire.launch` puts them together."""
