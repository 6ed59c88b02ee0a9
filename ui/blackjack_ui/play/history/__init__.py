"""The review: grading stored rounds, and telling luck from skill."""
