"""What the stages share: the program, and what is known of Python."""
