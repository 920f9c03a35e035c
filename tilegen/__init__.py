"""Drawing: artwork, laid out on sheets, written as PDF, SVG or PNG."""
