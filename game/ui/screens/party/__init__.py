"""The dialogs in which heroes act: the sheet, the spell book, growth and rest."""
