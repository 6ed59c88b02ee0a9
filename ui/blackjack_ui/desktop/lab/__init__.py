"""The Lab: with these rules, this strategy and these bets, what happens to my money?"""
