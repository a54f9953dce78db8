"""What is kept between runs of the endless vault. Only the window reads or writes it."""
