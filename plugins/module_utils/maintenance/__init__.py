"""Taking a host out of service for maintain.yml, and bringing it back."""
