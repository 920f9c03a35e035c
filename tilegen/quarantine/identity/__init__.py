"""What the kit and the app are known by: the wordmarks, the cover and its cast."""
