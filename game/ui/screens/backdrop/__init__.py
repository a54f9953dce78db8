"""The night scene behind the title, its menus and a victory."""
