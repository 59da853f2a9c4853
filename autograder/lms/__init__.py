"""What each LMS calls its files, and the sheets and feedback that it takes back."""
