"""Pictures and wording for Li Mu and the two-player bot."""
