"""Playing at the table: seats, rules, bets and moves."""
