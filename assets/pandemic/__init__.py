"""What Pandemic and In the Lab consist of: the map, the cards and their wording."""
