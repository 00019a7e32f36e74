"""What brings a player back: the day's orders, the album, and the wallet and tidings that other screens show."""
