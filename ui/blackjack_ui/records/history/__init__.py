"""Reading stored rounds: figures, lists, rankings, grades and exports."""
