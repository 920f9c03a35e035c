"""Writing pages as PDF, SVG or PNG, and as Tabletop Simulator's files."""
