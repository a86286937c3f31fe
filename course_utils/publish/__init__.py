"""Make things from the chapters: editions, saved outputs, the website and the slides."""
