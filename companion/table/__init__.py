"""The table that any host serves: one service, the games' views and set-up forms, and the scripts."""
