"""Reading spreadsheets as people save them. `reader.read_plays` takes these steps, in order.

1. `book` and `workbook` turn a file into `grids` of text.
2. `layouts` finds the `headers`, `table_finder` makes a `table` of each, and `columns` settles the odd ones.
3. `seats` reads a line as a player or, by `unfolding`, several; `spellings` and `blocks` group them by play.
4. `summary_rows`, `splitting` and `summary_plays` leave out what is no player or no play.
5. `plays` reads the `counts` or `totals` and the `dates`, and makes a `play` of each block.
"""
