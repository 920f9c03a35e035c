"""What the components are: tile set, fonts, icons and translations."""
