"""The coach's routes. They are private to the page, and are typed in `web/js/coach`."""
