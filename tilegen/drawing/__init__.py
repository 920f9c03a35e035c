"""What artwork is made of: shapes, text, icons and colours."""
