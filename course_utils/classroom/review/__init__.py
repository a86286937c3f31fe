"""`course review`: a page on which a teacher marks writing, places papers and settles flags."""
