"""What the stages share: a model of the program, and what is known of Python."""
