"""What a league makes public: its page, its JSON and its CSV."""
