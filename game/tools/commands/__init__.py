"""A module for each command of `pho-logic`, beside what only those commands use."""
